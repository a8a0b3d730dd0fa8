package dev.omok.league.matching;

import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** An undirected graph on the numbers from 0. */
public final class Graph {
  private final BitSet[] neighbours;

  private Graph(BitSet[] neighbours) {
    this.neighbours = neighbours;
  }

  /**
   * @param joined is asked once for each pair, the lower vertex first
   */
  public static Graph of(int size, BiPredicate<Integer, Integer> joined) {
    Graph graph = new Graph(Stream.generate(BitSet::new).limit(size).toArray(BitSet[]::new));
    for (int low = 0; low < size; low++) {
      for (int high = low + 1; high < size; high++) {
        graph.set(low, high, joined.test(low, high));
      }
    }
    return graph;
  }

  int size() {
    return neighbours.length;
  }

  boolean has(int one, int other) {
    return neighbours[one].get(other);
  }

  void set(int one, int other, boolean joined) {
    neighbours[one].set(other, joined);
    neighbours[other].set(one, joined);
  }

  BitSet neighbours(int vertex) {
    return (BitSet) neighbours[vertex].clone();
  }

  int leastDegree() {
    return Stream.of(neighbours).mapToInt(BitSet::cardinality).min().orElse(0);
  }

  Graph copy() {
    return new Graph(Stream.of(neighbours).map(BitSet::clone).toArray(BitSet[]::new));
  }
}

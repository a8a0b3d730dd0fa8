package dev.omok.league.matching;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Looks for several perfect matchings that share no edge, as the rounds of a tournament do. The
 * question is NP-hard, so this backtracks for a bounded number of steps. In a small graph that
 * tries everything, and in a large one a new order soon finds what is there.
 */
public final class DisjointMatchings {
  private static final int ORDERS = 8;
  private static final int STEPS_PER_ORDER = 20_000;

  private final Graph graph;
  private final Random random;
  private final List<Edge> chosen = new ArrayList<>();
  private int steps;

  private DisjointMatchings(Graph graph, long seed) {
    this.graph = graph.copy();
    random = new Random(seed);
  }

  public static boolean exist(Graph graph, int count) {
    return count <= 0 || areCertain(graph, count) || firstOf(graph, count).isPresent();
  }

  /** One of this many, which must be at least one. */
  public static Optional<List<Edge>> firstOf(Graph graph, int count) {
    if (areCertain(graph, count)) {
      return AnyMatching.of(graph);
    }
    for (int order = 0; order < ORDERS; order++) {
      DisjointMatchings search = new DisjointMatchings(graph, order);
      if (search.begin(count)) {
        return Optional.of(List.copyOf(search.chosen.subList(0, graph.size() / 2)));
      }
      if (search.steps < STEPS_PER_ORDER) {
        break;
      }
    }
    return Optional.empty();
  }

  /** By Dirac's theorem there is a matching while every vertex can still reach half of all. */
  private static boolean areCertain(Graph graph, int count) {
    return graph.leastDegree() - (count - 1) >= graph.size() / 2;
  }

  private boolean begin(int count) {
    if (count == 0) {
      return true;
    }
    BitSet everyone = new BitSet();
    everyone.set(0, graph.size());
    return graph.leastDegree() >= count && extend(everyone, count);
  }

  private boolean extend(BitSet single, int count) {
    if (single.isEmpty()) {
      return begin(count - 1);
    }
    int vertex = hardestToMatch(single);
    List<Integer> partners = new ArrayList<>(partners(vertex, single).stream().boxed().toList());
    Collections.shuffle(partners, random);
    for (int partner : partners) {
      if (++steps >= STEPS_PER_ORDER) {
        return false;
      }
      take(vertex, partner, single, true);
      chosen.add(Edge.between(vertex, partner));
      if (extend(single, count)) {
        return true;
      }
      chosen.remove(chosen.size() - 1);
      take(vertex, partner, single, false);
    }
    return false;
  }

  private void take(int one, int other, BitSet single, boolean taken) {
    graph.set(one, other, !taken);
    single.set(one, !taken);
    single.set(other, !taken);
  }

  private int hardestToMatch(BitSet single) {
    int hardest = -1;
    int fewest = Integer.MAX_VALUE;
    for (int vertex = single.nextSetBit(0); vertex >= 0; vertex = single.nextSetBit(vertex + 1)) {
      int partners = partners(vertex, single).cardinality();
      if (partners < fewest) {
        hardest = vertex;
        fewest = partners;
      }
    }
    return hardest;
  }

  private BitSet partners(int vertex, BitSet single) {
    BitSet partners = graph.neighbours(vertex);
    partners.and(single);
    return partners;
  }
}

package dev.omok.league.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The perfect matching of least weight in a dense graph. Blossom V takes seconds over the many
 * equal edges of a large field, so it gets a few of them, and then those that its dual solution
 * shows could lower the weight, until there are none. The result is as good as over all edges.
 */
final class BlossomSolver {
  /** How many edges a vertex may gain at a time. */
  private static final int BATCH = 6;

  /** Weights are whole numbers, so anything smaller is an error of rounding. */
  private static final double ROUNDING = 1e-4;

  /**
   * A best matching, and what marks out all that are as good: they use only tight edges, and leave
   * each of the blossoms by exactly one.
   */
  record Optimum(List<Edge> matching, Graph tight, List<Set<Integer>> blossoms) {}

  private record Solution(List<Edge> matching, Map<Set<Integer>, Double> duals) {}

  private final SimpleWeightedGraph<Integer, DefaultWeightedEdge> some =
      new SimpleWeightedGraph<>(null, DefaultWeightedEdge::new);
  private final double[][] weights;
  private final int size;

  private BlossomSolver(double[][] weights) {
    this.weights = weights;
    size = weights.length;
    IntStream.range(0, size).forEach(some::addVertex);
  }

  /**
   * @param weights infinite where there is no edge
   * @param any perfect matching
   */
  static Optimum solve(double[][] weights, List<Edge> any) {
    return new BlossomSolver(weights).improve(any);
  }

  /** Adds an amount to each edge that leaves a set of vertices. */
  static void addToCut(double[][] weights, Set<Integer> set, double amount) {
    boolean[] inside = new boolean[weights.length];
    set.forEach(vertex -> inside[vertex] = true);
    for (int vertex : set) {
      for (int other = 0; other < weights.length; other++) {
        if (!inside[other]) {
          weights[vertex][other] += amount;
          weights[other][vertex] += amount;
        }
      }
    }
  }

  private Optimum improve(List<Edge> any) {
    any.forEach(edge -> add(edge.low(), edge.high()));
    addLowest(weights, Double.POSITIVE_INFINITY);
    while (true) {
      Solution solution = solveSome();
      double[][] slacks = Stream.of(weights).map(double[]::clone).toArray(double[][]::new);
      solution.duals().forEach((set, dual) -> addToCut(slacks, set, -dual));
      if (!addLowest(slacks, -ROUNDING)) {
        List<Set<Integer>> blossoms = new ArrayList<>(solution.duals().keySet());
        blossoms.removeIf(
            set -> set.size() == 1 || solution.duals().getOrDefault(set, 0.0) < ROUNDING);
        Graph tight = Graph.of(size, (low, high) -> slacks[low][high] < ROUNDING);
        return new Optimum(solution.matching(), tight, blossoms);
      }
    }
  }

  private Solution solveSome() {
    var solver = new KolmogorovWeightedPerfectMatching<>(some);
    List<Edge> matching =
        solver.getMatching().getEdges().stream()
            .map(edge -> Edge.between(some.getEdgeSource(edge), some.getEdgeTarget(edge)))
            .toList();
    return new Solution(matching, solver.getDualSolution().getDualVariables());
  }

  /**
   * Gives each vertex its missing edges of the lowest values under the limit, and says whether
   * there were any.
   */
  private boolean addLowest(double[][] values, double limit) {
    int before = some.edgeSet().size();
    for (int vertex = 0; vertex < size; vertex++) {
      double[] row = Arrays.copyOf(values[vertex], size);
      for (int added = 0; added < BATCH; ) {
        int other = lowest(row, vertex);
        if (row[other] >= limit) {
          break;
        }
        row[other] = Double.POSITIVE_INFINITY;
        if (!some.containsEdge(vertex, other)) {
          add(vertex, other);
          added++;
        }
      }
    }
    return some.edgeSet().size() > before;
  }

  /** Each vertex starts looking after itself, so that equal edges are spread over the vertices. */
  private int lowest(double[] row, int vertex) {
    int lowest = vertex;
    for (int step = 1; step < size; step++) {
      int other = vertex + step < size ? vertex + step : vertex + step - size;
      if (row[other] < row[lowest]) {
        lowest = other;
      }
    }
    return lowest;
  }

  private void add(int one, int other) {
    some.setEdgeWeight(some.addEdge(one, other), weights[one][other]);
  }
}

package dev.omok.league.pairing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The perfect matching of least cost in a dense graph. Blossom V takes seconds over the many equal
 * edges of a large field, so it gets a few of them, and then those that its dual solution shows
 * could lower the cost, until there are none. The result is as good as over all edges.
 */
final class CheapestMatching {
  /** How many edges a vertex may gain at a time. */
  private static final int BATCH = 4;

  /** Costs are whole numbers, so anything smaller is an error of rounding. */
  private static final double ROUNDING = 1e-6;

  private final Graph<Integer, DefaultWeightedEdge> whole;
  private final Graph<Integer, DefaultWeightedEdge> some =
      new SimpleWeightedGraph<>(null, DefaultWeightedEdge::new);
  private final int size;
  private final double[][] costs;

  private CheapestMatching(Graph<Integer, DefaultWeightedEdge> whole) {
    this.whole = whole;
    size = whole.vertexSet().size();
    costs = new double[size][size];
    for (int vertex = 0; vertex < size; vertex++) {
      some.addVertex(vertex);
      Arrays.fill(costs[vertex], Double.POSITIVE_INFINITY);
    }
    for (DefaultWeightedEdge edge : whole.edgeSet()) {
      int source = whole.getEdgeSource(edge);
      int target = whole.getEdgeTarget(edge);
      costs[source][target] = whole.getEdgeWeight(edge);
      costs[target][source] = costs[source][target];
    }
  }

  /**
   * The edges of the matching.
   *
   * @param graph whose vertices are the numbers from 0
   * @param perfect any perfect matching of it
   */
  static List<DefaultWeightedEdge> of(
      Graph<Integer, DefaultWeightedEdge> graph, Set<DefaultWeightedEdge> perfect) {
    return new CheapestMatching(graph).improve(perfect);
  }

  private List<DefaultWeightedEdge> improve(Set<DefaultWeightedEdge> perfect) {
    perfect.forEach(edge -> add(whole.getEdgeSource(edge), whole.getEdgeTarget(edge)));
    addLowest(costs, Double.POSITIVE_INFINITY);
    while (true) {
      var solver = new KolmogorovWeightedPerfectMatching<>(some);
      Set<DefaultWeightedEdge> best = solver.getMatching().getEdges();
      if (!addLowest(slacks(solver.getDualSolution().getDualVariables()), -ROUNDING)) {
        return best.stream()
            .map(edge -> whole.getEdge(some.getEdgeSource(edge), some.getEdgeTarget(edge)))
            .toList();
      }
    }
  }

  /** Each edge's cost, less the duals of the sets of vertices that it leaves. */
  private double[][] slacks(Map<Set<Integer>, Double> duals) {
    double[][] slacks = Stream.of(costs).map(double[]::clone).toArray(double[][]::new);
    duals.forEach(
        (set, dual) -> {
          int[] outside =
              IntStream.range(0, size).filter(vertex -> !set.contains(vertex)).toArray();
          for (int inside : set) {
            for (int other : outside) {
              slacks[inside][other] -= dual;
              slacks[other][inside] -= dual;
            }
          }
        });
    return slacks;
  }

  /**
   * Gives each vertex its missing edges of the lowest values under the limit, and says whether
   * there were any.
   */
  private boolean addLowest(double[][] values, double limit) {
    int before = some.edgeSet().size();
    for (int vertex = 0; vertex < size; vertex++) {
      int from = vertex;
      // Each starts looking after itself, so that equal edges are spread over the vertices.
      IntStream.range(from + 1, from + size)
          .map(other -> other % size)
          .filter(other -> values[from][other] < limit && !some.containsEdge(from, other))
          .boxed()
          .sorted(Comparator.comparingDouble(other -> values[from][other]))
          .limit(BATCH)
          .forEach(other -> add(from, other));
    }
    return some.edgeSet().size() > before;
  }

  private void add(int from, int to) {
    some.setEdgeWeight(some.addEdge(from, to), costs[from][to]);
  }
}

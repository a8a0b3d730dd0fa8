package dev.omok.league.matching;

import dev.omok.league.matching.BlossomSolver.Optimum;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The perfect matching that is cheapest by one criterion, among those by the next, and so on. One
 * weight for all criteria would be too large for Blossom V, so each is solved among the optima of
 * the one before.
 */
public final class CheapestMatching {
  private CheapestMatching() {}

  /**
   * Empty if the graph has no perfect matching. If time runs out, it is any matching.
   *
   * @param criteria the weightiest first
   */
  public static Optional<List<Edge>> of(Graph graph, List<Cost> criteria) {
    return within(TimeLimit.USUAL, graph, criteria);
  }

  static Optional<List<Edge>> within(TimeLimit time, Graph graph, List<Cost> criteria) {
    return time.call(() -> unbounded(graph, criteria)).or(() -> AnyMatching.of(graph));
  }

  static Optional<List<Edge>> unbounded(Graph graph, List<Cost> criteria) {
    return AnyMatching.of(graph)
        .map(
            any -> {
              Optimum best = new Optimum(any, graph, List.of());
              for (Cost cost : criteria) {
                best = narrow(best, cost);
              }
              return best.matching().stream().sorted(Comparator.comparingInt(Edge::low)).toList();
            });
  }

  private static Optimum narrow(Optimum among, Cost cost) {
    Graph graph = among.tight();
    long known = cost.total(among.matching());
    if (known == 0) {
      Graph free =
          Graph.of(graph.size(), (low, high) -> graph.has(low, high) && cost.of(low, high) == 0);
      return new Optimum(among.matching(), free, among.blossoms());
    }
    double[][] weights = new double[graph.size()][graph.size()];
    for (int high = 0; high < graph.size(); high++) {
      Arrays.fill(weights[high], Double.POSITIVE_INFINITY);
      for (int low = 0; low < high; low++) {
        if (graph.has(low, high)) {
          weights[low][high] = cost.of(low, high);
          weights[high][low] = weights[low][high];
        }
      }
    }
    // Leaving a blossom more than once then costs more than this criterion could save.
    among.blossoms().forEach(blossom -> BlossomSolver.addToCut(weights, blossom, known + 1.0));
    return BlossomSolver.solve(weights, among.matching());
  }
}

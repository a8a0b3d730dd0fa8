package dev.omok.league.matching;

import java.util.List;
import java.util.Optional;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.SimpleGraph;

/** Some perfect matching, if there is one. Edmonds's algorithm has no weights, and always ends. */
final class AnyMatching {
  /** A dense graph is nearly always matched by this many edges from each vertex. */
  private static final int FEW = 6;

  private AnyMatching() {}

  static Optional<List<Edge>> of(Graph graph) {
    if (graph.size() == 0) {
      return Optional.of(List.of());
    }
    return within(graph, FEW).or(() -> within(graph, graph.size()));
  }

  private static Optional<List<Edge>> within(Graph graph, int edgesEach) {
    var some = new SimpleGraph<Integer, Edge>(null, null, false);
    for (int high = 0; high < graph.size(); high++) {
      some.addVertex(high);
      int left = edgesEach;
      for (int low = high - 1; low >= 0 && left > 0; low--) {
        if (graph.has(low, high)) {
          some.addEdge(low, high, new Edge(low, high));
          left--;
        }
      }
    }
    var most = new SparseEdmondsMaximumCardinalityMatching<>(some).getMatching();
    return most.isPerfect() ? Optional.of(List.copyOf(most.getEdges())) : Optional.empty();
  }
}

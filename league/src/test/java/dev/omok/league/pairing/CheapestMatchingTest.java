package dev.omok.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

class CheapestMatchingTest {
  @Test
  void itCostsWhatMatchingOverAllEdgesDoes() {
    for (int seed = 0; seed < 150; seed++) {
      Graph<Integer, DefaultWeightedEdge> graph = field(20 + 2 * (seed % 40), new Random(seed));

      List<DefaultWeightedEdge> found =
          CheapestMatching.of(
              graph, new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().getEdges());

      assertThat(
              found.stream()
                  .flatMap(edge -> Stream.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge))))
          .hasSameSizeAs(graph.vertexSet())
          .doesNotHaveDuplicates();
      assertThat(found.stream().mapToDouble(graph::getEdgeWeight).sum())
          .as("seed %d", seed)
          .isEqualTo(new KolmogorovWeightedPerfectMatching<>(graph).getMatching().getWeight());
    }
  }

  /**
   * Groups that are cheap to pair within, as those of equal scores are, with some edges missing.
   */
  private static Graph<Integer, DefaultWeightedEdge> field(int size, Random random) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    int[] scores = random.ints(size, 0, 2 + random.nextInt(9)).toArray();
    int least = random.nextInt(3);
    for (int one = 0; one < size; one++) {
      graph.addVertex(one);
      for (int other = 0; other < one; other++) {
        int gap = scores[one] - scores[other];
        if (random.nextInt(5) > 0) {
          graph.setEdgeWeight(
              graph.addEdge(one, other), 400 * gap * gap + least + random.nextInt(4));
        }
      }
    }
    return graph;
  }
}

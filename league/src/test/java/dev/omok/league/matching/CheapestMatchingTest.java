package dev.omok.league.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

class CheapestMatchingTest {
  @Test
  void criterionByCriterionItCostsWhatOneWeightOverAllEdgesDoes() {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      int size = 20 + 2 * (seed % 40);
      Graph graph = Graph.of(size, (low, high) -> random.nextInt(5) > 0);
      List<Cost> criteria = criteria(size, random);
      Cost combined =
          (low, high) ->
              criteria.stream()
                  .mapToInt(cost -> cost.of(low, high))
                  .reduce(0, (a, b) -> 200 * a + b);

      List<Edge> found = CheapestMatching.of(graph, criteria).orElseThrow();

      assertIsPerfect(found, graph);
      assertThat((double) combined.total(found))
          .as("seed %d", seed)
          .isEqualTo(best(graph, combined));
    }
  }

  @Test
  void theRankingGivesEveryMatchingOnceFromTheCheapestUp() {
    Graph graph = Graph.of(8, (low, high) -> true);
    List<Cost> criteria = criteria(8, new Random(1));
    List<List<Edge>> seen = new ArrayList<>();

    assertThat(RankedMatchings.first(graph, criteria, each -> !seen.add(each))).isEmpty();

    assertThat(seen).hasSize(7 * 5 * 3).doesNotHaveDuplicates();
    assertThat(
            seen.stream()
                .map(each -> criteria.stream().mapToLong(cost -> cost.total(each)).toArray()))
        .isSortedAccordingTo(Arrays::compare);
  }

  @Test
  void workThatNeverEndsIsLeftBehindAndTheRoundIsStillPaired() {
    Semaphore never = new Semaphore(0);
    Cost endless =
        (low, high) -> {
          never.acquireUninterruptibly();
          return 0;
        };
    Graph graph = Graph.of(30, (low, high) -> (low + high) % 7 > 0);

    assertIsPerfect(
        CheapestMatching.within(new TimeLimit(Duration.ofMillis(1)), graph, List.of(endless))
            .orElseThrow(),
        graph);
    never.release(graph.size() * graph.size());
  }

  @Test
  void twoTrianglesHaveNoMatchingAndThePetersenGraphHasNoTwoThatAreDisjoint() {
    Graph triangles = Graph.of(6, (low, high) -> low / 3 == high / 3);
    List<Integer> pairs =
        IntStream.range(0, 32).filter(bits -> Integer.bitCount(bits) == 2).boxed().toList();
    Graph petersen = Graph.of(10, (low, high) -> (pairs.get(low) & pairs.get(high)) == 0);

    assertThat(CheapestMatching.of(triangles, List.of())).isEmpty();
    assertThat(DisjointMatchings.exist(petersen, 1)).isTrue();
    assertThat(DisjointMatchings.exist(petersen, 2)).isFalse();
    assertThat(DisjointMatchings.exist(Graph.of(40, (low, high) -> true), 39)).isTrue();
  }

  /** Groups that are cheap to pair within, as those of equal scores are, and two small costs. */
  private static List<Cost> criteria(int size, Random random) {
    int[] scores = random.ints(size, 0, 2 + random.nextInt(9)).toArray();
    int[] seats = random.ints(size, 0, 3).toArray();
    int[] noise = random.ints((long) size * size, 0, 4).toArray();
    return List.of(
        (low, high) -> (scores[low] - scores[high]) * (scores[low] - scores[high]),
        (low, high) -> 2 - Math.abs(seats[low] - seats[high]),
        (low, high) -> noise[low * size + high]);
  }

  private static double best(Graph graph, Cost cost) {
    var whole = new SimpleWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
    for (int high = 0; high < graph.size(); high++) {
      whole.addVertex(high);
      for (int low = 0; low < high; low++) {
        if (graph.has(low, high)) {
          whole.setEdgeWeight(whole.addEdge(low, high), cost.of(low, high));
        }
      }
    }
    return new KolmogorovWeightedPerfectMatching<>(whole).getMatching().getWeight();
  }

  private static void assertIsPerfect(List<Edge> matching, Graph graph) {
    assertThat(matching).allMatch(edge -> graph.has(edge.low(), edge.high()));
    assertThat(matching.stream().flatMap(edge -> Stream.of(edge.low(), edge.high())))
        .hasSize(graph.size())
        .doesNotHaveDuplicates();
  }
}

package dev.omok.league.pairing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a round of a Swiss tournament, as the cheapest perfect matching. In order of importance:
 *
 * <ol>
 *   <li>Nobody meets twice.
 *   <li>The bye goes to someone with as few byes as the first rule allows.
 *   <li>The squares of the differences in score have the least sum. The bye counts as an opponent
 *       with the lowest score.
 *   <li>The squares of the players' surpluses of first seats have the least sum.
 * </ol>
 */
public final class Swiss {
  private final List<String> players;
  private final History history;
  private final int[] halfPoints;
  private final int[] balances;
  private final int widestBalance;

  /** The cost of a half point, which outweighs the seats of all boards together. */
  private final double scoreWeight;

  /** Players are the vertices from 0. The vertex after them, in an odd field, is the bye. */
  private final Graph<Integer, DefaultWeightedEdge> graph =
      new SimpleWeightedGraph<>(null, DefaultWeightedEdge::new);

  private Swiss(List<String> players, History history) {
    this.players = players;
    this.history = history;
    halfPoints = players.stream().mapToInt(player -> (int) (2 * history.score(player))).toArray();
    balances = players.stream().mapToInt(history::seatBalance).toArray();
    widestBalance =
        IntStream.of(balances).max().orElseThrow() - IntStream.of(balances).min().orElseThrow();
    scoreWeight = widestBalance * (double) players.size() + 1;
  }

  /**
   * The next round, the leaders' board first and the bye last. Empty if it would take a repeated
   * game, or there are not two players.
   *
   * @param players those who are present; their order decides between pairings that are equally
   *     good
   */
  public static Optional<List<Pairing>> pair(List<String> players, History history) {
    return players.size() < 2 ? Optional.empty() : new Swiss(players, history).pair();
  }

  private Optional<List<Pairing>> pair() {
    addGames();
    Optional<Set<DefaultWeightedEdge>> possible = players.size() % 2 == 0 ? anyRound() : addByes();
    Comparator<Pairing> leadersFirst =
        Comparator.comparing(Pairing::isBye)
            .thenComparingDouble(
                pairing -> -pairing.players().stream().mapToDouble(history::score).sum())
            .thenComparingInt(pairing -> players.indexOf(pairing.first()));
    return possible.map(
        any ->
            CheapestMatching.of(graph, any).stream()
                .map(this::pairing)
                .sorted(leadersFirst)
                .toList());
  }

  private void addGames() {
    for (int one = 0; one < players.size(); one++) {
      graph.addVertex(one);
      for (int other = 0; other < one; other++) {
        if (!history.haveMet(players.get(one), players.get(other))) {
          // The further apart two balances are, the more a game between them evens them out.
          connect(
              other,
              one,
              halfPoints[one] - halfPoints[other],
              widestBalance - Math.abs(balances[one] - balances[other]));
        }
      }
    }
  }

  /** Opens the bye to players with ever more byes, until everyone can be paired. */
  private Optional<Set<DefaultWeightedEdge>> addByes() {
    int bye = players.size();
    int lowest = IntStream.of(halfPoints).min().orElseThrow();
    graph.addVertex(bye);
    Map<Integer, List<Integer>> byByes =
        IntStream.range(0, bye)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    player -> history.byes(players.get(player)),
                    TreeMap::new,
                    Collectors.toList()));
    for (List<Integer> group : byByes.values()) {
      group.forEach(player -> connect(player, bye, halfPoints[player] - lowest, 0));
      Optional<Set<DefaultWeightedEdge>> round = anyRound();
      if (round.isPresent()) {
        return round;
      }
    }
    return Optional.empty();
  }

  private void connect(int lower, int higher, int scoreGap, int seatCost) {
    graph.setEdgeWeight(graph.addEdge(lower, higher), scoreWeight * scoreGap * scoreGap + seatCost);
  }

  private Optional<Set<DefaultWeightedEdge>> anyRound() {
    var most = new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching();
    return most.isPerfect() ? Optional.of(most.getEdges()) : Optional.empty();
  }

  private Pairing pairing(DefaultWeightedEdge edge) {
    String one = players.get(graph.getEdgeSource(edge));
    int other = graph.getEdgeTarget(edge);
    return other == players.size() ? Pairing.bye(one) : history.seat(one, players.get(other));
  }
}

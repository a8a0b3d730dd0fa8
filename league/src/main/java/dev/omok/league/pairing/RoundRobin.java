package dev.omok.league.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jgrapht.util.SupplierUtil;

/**
 * Pairs a round in which everyone is to meet everyone. It follows the circle schedule, which needs
 * the fewest rounds. Those whose scheduled game cannot be played, since someone left or came late,
 * are matched among themselves, and whoever is left has a bye.
 */
public final class RoundRobin {
  private RoundRobin() {}

  /** How many rounds an unchanged field takes. */
  public static int rounds(int players) {
    return players < 2 ? 0 : players - 1 + players % 2;
  }

  /**
   * The round's games and then its byes. Empty once all who are present have met.
   *
   * @param field everyone in the order of their entry, those who have left too, so that the
   *     schedule stays the same
   * @param round from 1
   */
  public static Optional<List<Pairing>> pair(
      List<String> field, Set<String> present, int round, History history) {
    List<Pairing> pairings = new ArrayList<>();
    Set<String> idle = new LinkedHashSet<>(field.stream().filter(present::contains).toList());
    for (Pairing game : scheduled(field, round)) {
      List<String> both = game.players();
      if (idle.containsAll(both) && !history.haveMet(both.get(0), both.get(1))) {
        pairings.add(game);
        both.forEach(idle::remove);
      }
    }
    for (Pairing game : matched(List.copyOf(idle), history)) {
      pairings.add(game);
      game.players().forEach(idle::remove);
    }
    if (pairings.isEmpty()) {
      return Optional.empty();
    }
    idle.forEach(player -> pairings.add(Pairing.bye(player)));
    return Optional.of(List.copyOf(pairings));
  }

  /**
   * Players face each other across a circle that turns. In an even field the last stands outside
   * it.
   */
  private static List<Pairing> scheduled(List<String> field, int round) {
    int circle = rounds(field.size());
    List<Pairing> games = new ArrayList<>();
    if (circle == 0) {
      return games;
    }
    int pivot = (round - 1) % circle;
    if (circle < field.size()) {
      games.add(seated(field.get(pivot), field.get(circle), pivot));
    }
    for (int away = 1; away <= circle / 2; away++) {
      games.add(
          seated(
              field.get((pivot + away) % circle),
              field.get((pivot - away + circle) % circle),
              away));
    }
    return games;
  }

  private static Pairing seated(String one, String other, int parity) {
    return parity % 2 == 0 ? new Pairing(one, other) : new Pairing(other, one);
  }

  /** As many new games as can be. Those who have had most byes are the first to get one. */
  private static List<Pairing> matched(List<String> players, History history) {
    // The vertices are the players' indices. The algorithm adds more of its own.
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(SupplierUtil.createIntegerSupplier(), DefaultWeightedEdge::new);
    int game = 1 + players.stream().mapToInt(history::byes).sum();
    for (int i = 0; i < players.size(); i++) {
      String one = players.get(i);
      graph.addVertex();
      for (int j = 0; j < i; j++) {
        String other = players.get(j);
        if (!history.haveMet(one, other)) {
          graph.setEdgeWeight(graph.addEdge(j, i), game + history.byes(one) + history.byes(other));
        }
      }
    }
    if (graph.edgeSet().isEmpty()) {
      return List.of();
    }
    return new KolmogorovWeightedMatching<>(graph, ObjectiveSense.MAXIMIZE)
        .getMatching().getEdges().stream()
            .map(
                edge ->
                    history.seat(
                        players.get(graph.getEdgeSource(edge)),
                        players.get(graph.getEdgeTarget(edge))))
            .sorted(Comparator.comparingInt(pairing -> players.indexOf(pairing.first())))
            .toList();
  }
}

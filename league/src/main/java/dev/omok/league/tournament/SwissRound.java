package dev.omok.league.tournament;

import dev.omok.league.matching.CheapestMatching;
import dev.omok.league.matching.DisjointMatchings;
import dev.omok.league.matching.Edge;
import dev.omok.league.matching.Graph;
import dev.omok.league.matching.RankedMatchings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Pairs one round of a Swiss. Nobody plays an opponent twice, and as many of the planned rounds as
 * can be stay possible without a second bye for anyone. Of the rounds that allow this, it takes the
 * best by the {@link SwissCriteria}.
 */
final class SwissRound {
  private final List<SwissPlayer> present;
  private final List<SwissPlayer> unplaced;
  private final List<Pairing> fixed = new ArrayList<>();
  private final SwissCriteria criteria;

  /**
   * @param present in the order of their ranking
   */
  SwissRound(List<SwissPlayer> present, List<Encounter> settled) {
    Set<String> placed = new HashSet<>();
    for (Encounter encounter : settled) {
      placed.addAll(encounter.pairing().players());
      if (encounter.result() == null || encounter.result() == PairingResult.BYE) {
        fixed.add(encounter.pairing());
      }
    }
    this.present = present;
    unplaced = present.stream().filter(player -> !placed.contains(player.id())).toList();
    criteria = new SwissCriteria(unplaced);
  }

  /**
   * @param wanted how many rounds are still planned, this one included
   */
  Optional<List<Pairing>> pair(int wanted) {
    if (unplaced.isEmpty()) {
      return Optional.of(List.of());
    }
    Graph ahead = openAfter(List.of());
    int possible = possibleRounds(ahead, wanted);
    Graph now = graph(unplaced, SwissRound::areStrangers, player -> true);
    return RankedMatchings.first(now, criteria.all(), round -> leaves(round, possible - 1))
        .or(
            () ->
                possible > 0 && unplaced.size() == present.size()
                    ? DisjointMatchings.firstOf(ahead, possible)
                    : CheapestMatching.of(now, criteria.all()))
        .map(this::pairings);
  }

  private static int possibleRounds(Graph graph, int wanted) {
    int rounds = wanted;
    while (!DisjointMatchings.exist(graph, rounds)) {
      rounds--;
    }
    return rounds;
  }

  private boolean leaves(List<Edge> round, int further) {
    List<Pairing> whole = new ArrayList<>(fixed);
    whole.addAll(pairings(round));
    return DisjointMatchings.exist(openAfter(whole), further);
  }

  /** The games and first byes that remain to be given once this round is played. */
  private Graph openAfter(List<Pairing> round) {
    Map<String, Pairing> places = new HashMap<>();
    round.forEach(pairing -> pairing.players().forEach(player -> places.put(player, pairing)));
    return graph(
        present,
        (one, other) -> {
          Pairing place = places.get(one.id());
          return areStrangers(one, other)
              && (place == null || !place.equals(places.get(other.id())));
        },
        player -> player.byes() == 0 && !Pairing.bye(player.id()).equals(places.get(player.id())));
  }

  /** The players are its first vertices. In an odd field, the one after them is the bye. */
  private static Graph graph(
      List<SwissPlayer> players,
      BiPredicate<SwissPlayer, SwissPlayer> mayMeet,
      Predicate<SwissPlayer> mayRest) {
    return Graph.of(
        players.size() + players.size() % 2,
        (low, high) ->
            high == players.size()
                ? mayRest.test(players.get(low))
                : mayMeet.test(players.get(low), players.get(high)));
  }

  private static boolean areStrangers(SwissPlayer one, SwissPlayer other) {
    return !one.opponents().contains(other.id());
  }

  /** The leader's board first, and the bye last. */
  private List<Pairing> pairings(List<Edge> round) {
    return round.stream()
        .sorted(Comparator.comparingInt(Edge::low))
        .map(criteria::seated)
        .sorted(Comparator.comparing(Pairing::isBye))
        .toList();
  }
}

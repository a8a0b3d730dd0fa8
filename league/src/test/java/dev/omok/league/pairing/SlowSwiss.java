package dev.omok.league.pairing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The Swiss rules, by trying every way to seat the players. */
final class SlowSwiss {
  /** What a round costs under each rule, the weightiest first. */
  record Cost(long byes, double scores, int seats) {
    static final Comparator<Cost> ORDER =
        Comparator.comparingLong(Cost::byes)
            .thenComparingDouble(Cost::scores)
            .thenComparingInt(Cost::seats);

    Cost plus(Cost other) {
      return new Cost(byes + other.byes, scores + other.scores, seats + other.seats);
    }
  }

  private static final Cost NONE = new Cost(0, 0, 0);

  private final List<String> players;
  private final List<Encounter> past;
  private final Map<Pairing, Cost> costs = new HashMap<>();

  SlowSwiss(List<String> players, List<Encounter> past) {
    this.players = players;
    this.past = past;
  }

  Optional<Cost> best() {
    return players.size() < 2 ? Optional.empty() : best(players);
  }

  Cost cost(List<Pairing> round) {
    return round.stream().map(this::cost).reduce(NONE, Cost::plus);
  }

  private Optional<Cost> best(List<String> left) {
    if (left.isEmpty()) {
      return Optional.of(NONE);
    }
    String one = left.get(0);
    List<Pairing> options =
        new ArrayList<>(left.size() % 2 == 1 ? List.of(Pairing.bye(one)) : List.of());
    for (String other : left.subList(1, left.size())) {
      if (past.stream()
          .noneMatch(game -> game.pairing().players().containsAll(List.of(one, other)))) {
        options.add(
            Collections.min(
                List.of(new Pairing(one, other), new Pairing(other, one)),
                Comparator.comparing(this::cost, Cost.ORDER)));
      }
    }
    return options.stream()
        .flatMap(
            option ->
                best(left.stream().filter(player -> !option.players().contains(player)).toList())
                    .map(cost(option)::plus)
                    .stream())
        .min(Cost.ORDER);
  }

  private Cost cost(Pairing pairing) {
    return costs.computeIfAbsent(pairing, this::workOut);
  }

  private Cost workOut(Pairing pairing) {
    String first = pairing.first();
    if (pairing.isBye()) {
      double lowest = players.stream().mapToDouble(this::score).min().orElseThrow();
      return new Cost(
          past.stream().filter(game -> game.pairing().equals(pairing)).count(),
          Math.pow(score(first) - lowest, 2),
          square(surplus(first)));
    }
    return new Cost(
        0,
        Math.pow(score(first) - score(pairing.second()), 2),
        square(surplus(first) + 1) + square(surplus(pairing.second()) - 1));
  }

  private double score(String player) {
    return past.stream()
        .filter(game -> game.pairing().players().contains(player))
        .mapToDouble(game -> game.scoreOf(player))
        .sum();
  }

  private int surplus(String player) {
    return past.stream()
        .map(Encounter::pairing)
        .filter(game -> !game.isBye())
        .mapToInt(game -> player.equals(game.first()) ? 1 : player.equals(game.second()) ? -1 : 0)
        .sum();
  }

  private static int square(int number) {
    return number * number;
  }
}

package dev.omok.league.pairing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What the rounds so far add up to for each player. Someone who has not played has zeros. */
public final class History {
  private final Map<String, List<Encounter>> encounters = new HashMap<>();
  private final Map<String, Double> scores = new HashMap<>();
  private final Map<String, Set<String>> opponents = new HashMap<>();

  /**
   * @param all the earliest first
   */
  public History(List<Encounter> all) {
    for (Encounter encounter : all) {
      for (String player : encounter.pairing().players()) {
        encounters.computeIfAbsent(player, key -> new ArrayList<>()).add(encounter);
        scores.merge(player, encounter.scoreOf(player), Double::sum);
        encounter
            .opponentOf(player)
            .ifPresent(opponents.computeIfAbsent(player, key -> new HashSet<>())::add);
      }
    }
  }

  public List<Encounter> of(String player) {
    return Collections.unmodifiableList(encounters.getOrDefault(player, List.of()));
  }

  public double score(String player) {
    return scores.getOrDefault(player, 0.0);
  }

  public boolean haveMet(String one, String other) {
    return opponents.getOrDefault(one, Set.of()).contains(other);
  }

  int byes(String player) {
    return (int) of(player).stream().filter(encounter -> encounter.pairing().isBye()).count();
  }

  /** How many more first seats than second ones the player has had. */
  int seatBalance(String player) {
    return seats(player).sum();
  }

  /** The first seat goes to whoever has had it less, or else to whoever did not have it last. */
  Pairing seat(String one, String other) {
    Comparator<String> turn =
        Comparator.comparingInt(this::seatBalance)
            .thenComparingInt(player -> seats(player).reduce(0, (earlier, later) -> later));
    return turn.compare(one, other) <= 0 ? new Pairing(one, other) : new Pairing(other, one);
  }

  /** 1 for each first seat and -1 for each second one. */
  private IntStream seats(String player) {
    return of(player).stream()
        .map(Encounter::pairing)
        .filter(pairing -> !pairing.isBye())
        .mapToInt(pairing -> pairing.first().equals(player) ? 1 : -1);
  }
}

package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * What a Swiss pairing needs to know of a player.
 *
 * @param opponents whom they have played
 * @param byes how many full byes they have had
 */
record SwissPlayer(
    String id,
    int halfPoints,
    Set<String> opponents,
    SeatHistory seats,
    int byes,
    boolean wonByForfeit) {
  /** Those who are present, by score, then by rating, and then by a lot that nobody can steer. */
  static List<SwissPlayer> ranked(Crosstable table, long lot) {
    List<Participant> seeds = new ArrayList<>(table.participants());
    seeds.sort(
        Comparator.comparingInt((Participant seed) -> -seed.rating())
            .thenComparingLong(
                seed -> new SplittableRandom(lot + seed.id().hashCode()).nextLong()));
    return seeds.stream()
        .filter(Participant::present)
        .map(seed -> of(seed.id(), table))
        .sorted(Comparator.comparingInt(player -> -player.halfPoints))
        .toList();
  }

  private static SwissPlayer of(String id, Crosstable table) {
    Set<String> opponents = new HashSet<>();
    int byes = 0;
    boolean wonByForfeit = false;
    for (Encounter encounter : table.of(id)) {
      if (encounter.isPlayed()) {
        opponents.add(encounter.opponentOf(id).orElseThrow());
      }
      byes += encounter.result() == PairingResult.BYE ? 1 : 0;
      wonByForfeit |= encounter.isForfeit() && encounter.pointsOf(id) > 0;
    }
    return new SwissPlayer(
        id, (int) (2 * table.points(id)), opponents, SeatHistory.of(id, table), byes, wonByForfeit);
  }
}

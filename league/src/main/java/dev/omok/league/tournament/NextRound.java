package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Pairs a round around an organiser's edits, of which it keeps all that are still legal. */
public final class NextRound {
  private NextRound() {}

  /**
   * The round's games, and then those who have none. Empty if no game can be paired.
   *
   * @param edits in the order of their boards; nobody is in two of them
   */
  public static Optional<List<Encounter>> of(
      PairingSystem system, Crosstable table, List<Encounter> edits) {
    List<Encounter> kept = new ArrayList<>(edits);
    kept.removeIf(edit -> !isLegal(edit, system, table));
    if (unplaced(table, kept).size() % 2 == 1) {
      // A latecomer plays whoever was given the bye, rather than getting another.
      dropLast(kept, edit -> edit.result() == PairingResult.BYE);
    }
    do {
      Optional<List<Encounter>> round =
          system.pair(table, kept).map(rest -> joined(kept, rest, table));
      if (round.filter(all -> all.stream().anyMatch(NextRound::isGame)).isPresent()) {
        return round;
      }
    } while (dropLast(kept, NextRound::isGame));
    return Optional.empty();
  }

  /** Those who are present and in none of these. */
  static List<String> unplaced(Crosstable table, List<Encounter> fixed) {
    Set<String> placed = new HashSet<>();
    fixed.forEach(encounter -> placed.addAll(encounter.pairing().players()));
    return table.present().stream().filter(player -> !placed.contains(player)).toList();
  }

  private static boolean isLegal(Encounter edit, PairingSystem system, Crosstable table) {
    Pairing pairing = edit.pairing();
    return table.present().containsAll(pairing.players())
        && (pairing.second() == null || system.mayMeet(pairing.first(), pairing.second(), table));
  }

  private static List<Encounter> joined(
      List<Encounter> kept, List<Pairing> rest, Crosstable table) {
    List<Encounter> round = new ArrayList<>(kept);
    rest.forEach(pairing -> round.add(Encounter.paired(table.rounds() + 1, pairing)));
    if (kept.stream().anyMatch(NextRound::isGame) && !rest.stream().allMatch(Pairing::isBye)) {
      round.sort(
          Comparator.comparingDouble(
              each -> -each.pairing().players().stream().mapToDouble(table::points).sum()));
    }
    round.sort(Comparator.comparing(each -> !isGame(each)));
    return round;
  }

  private static boolean dropLast(List<Encounter> edits, Predicate<Encounter> kind) {
    return edits.stream()
        .filter(kind)
        .reduce((earlier, later) -> later)
        .map(edits::remove)
        .orElse(false);
  }

  private static boolean isGame(Encounter encounter) {
    return !encounter.pairing().isBye();
  }
}

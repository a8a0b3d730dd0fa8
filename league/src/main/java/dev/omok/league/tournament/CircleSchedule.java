package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.List;

/**
 * The round robin's schedule with the fewest rounds. Players face each other across a circle that
 * turns, and in an even field the last stands outside it.
 */
final class CircleSchedule {
  private CircleSchedule() {}

  /** How many rounds it takes for all to meet once. */
  static int rounds(int players) {
    return players < 2 ? 0 : players - 1 + players % 2;
  }

  /**
   * The games of a round, seated for their first meeting.
   *
   * @param round from 1; past the last, the schedule begins again
   */
  static List<Pairing> games(List<String> field, int round) {
    int circle = rounds(field.size());
    List<Pairing> games = new ArrayList<>();
    if (circle == 0) {
      return games;
    }
    // A second cycle starts one step on, or reversing it would give someone a seat three times.
    int pivot = (round - 1 + (round - 1) / circle) % circle;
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
}

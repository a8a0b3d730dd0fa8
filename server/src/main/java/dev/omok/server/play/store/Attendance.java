package dev.omok.server.play.store;

import java.util.HashSet;
import java.util.Set;

/**
 * Who is connected to a game.
 *
 * @param players the ids of those who are seated
 * @param looking those of them who have the game in front of them
 * @param watchers how many sockets only watch
 */
public record Attendance(Set<String> players, Set<String> looking, int watchers) {
  public static final Attendance NOBODY = new Attendance(Set.of(), Set.of(), 0);

  Attendance plus(Attendance other) {
    return other.equals(NOBODY)
        ? this
        : new Attendance(
            union(players, other.players),
            union(looking, other.looking),
            watchers + other.watchers);
  }

  private static Set<String> union(Set<String> some, Set<String> others) {
    Set<String> both = new HashSet<>(some);
    both.addAll(others);
    return both;
  }
}

package dev.omok.server.play.store;

import java.util.HashSet;
import java.util.Set;

/** Who is connected to a game: the ids of seated players, and how many sockets only watch. */
public record Attendance(Set<String> players, int watchers) {
  public static final Attendance NOBODY = new Attendance(Set.of(), 0);

  Attendance plus(Attendance other) {
    if (other.equals(NOBODY)) {
      return this;
    }
    Set<String> both = new HashSet<>(players);
    both.addAll(other.players);
    return new Attendance(both, watchers + other.watchers);
  }
}

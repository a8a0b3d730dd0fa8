package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;

/** Something that happened in a game. A game is nothing but its events, in order. */
public sealed interface Event {
  /** When it happened, in milliseconds on the caller's clock. */
  long at();

  /** Always the first event: a player sits down and waits for another until {@code expiresAt}. */
  record Created(long at, Settings settings, Color seat, String player, long expiresAt, Terms terms)
      implements Event {}

  record Joined(long at, Color seat, String player) implements Event {}

  /** A player has come to a game that they would forfeit by staying away. */
  record Arrived(long at, String player) implements Event {}

  /** A stone was placed or picked, and {@code lagMs} of the time it took is not charged. */
  record Moved(long at, Point point, long lagMs) implements Event {}

  record Chose(long at, Color seat, Choice choice) implements Event {}

  record Declared(long at, Color seat, int count) implements Event {}

  record OfferedFifths(long at, Color seat, List<Point> points) implements Event {
    public OfferedFifths {
      points = List.copyOf(points);
    }
  }

  record Passed(long at, long lagMs) implements Event {}

  record Offered(long at, Color seat, Proposal proposal) implements Event {}

  record Declined(long at, Color seat, Proposal proposal) implements Event {}

  /** Only the first {@code plies} moves stay. */
  record TookBack(long at, int plies) implements Event {}

  record Muted(long at, Color seat, boolean muted) implements Event {}

  /** This seat's clock stands still until then, whatever an earlier event said. */
  record TookDaysOff(long at, Color seat, long until) implements Event {}

  record Ended(long at, Result result) implements Event {}

  /** Both players want another game; see {@link Game#rematch}. */
  record Rematched(long at) implements Event {}
}

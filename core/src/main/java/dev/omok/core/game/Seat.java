package dev.omok.core.game;

/**
 * A player and what goes with them when an opening changes their colour.
 *
 * @param offUntil when their latest days off end; their clock stands still until then
 */
record Seat(String player, long remainingMs, boolean muted, long offUntil) {
  Seat(String player, long remainingMs) {
    this(player, remainingMs, false, Long.MIN_VALUE);
  }

  Seat gain(long ms) {
    return withRemaining(Math.max(0, remainingMs + ms));
  }

  Seat withRemaining(long ms) {
    return new Seat(player, ms, muted, offUntil);
  }

  Seat mute(boolean mute) {
    return new Seat(player, remainingMs, mute, offUntil);
  }

  Seat withDaysOff(long until) {
    return new Seat(player, remainingMs, muted, until);
  }
}

package dev.omok.core.game;

/** A player and what goes with them when an opening changes their colour. */
record Seat(String player, long remainingMs, boolean muted) {
  Seat gain(long ms) {
    return new Seat(player, Math.max(0, remainingMs + ms), muted);
  }

  Seat mute(boolean mute) {
    return new Seat(player, remainingMs, mute);
  }
}

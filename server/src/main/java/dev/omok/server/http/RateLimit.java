package dev.omok.server.http;

import java.time.Duration;

/** How often something may happen: up to {@code count} at once, refilled evenly over the period. */
public enum RateLimit {
  /** Per address. A whole club may arrive behind one router. */
  NEW_PLAYERS(100, Duration.ofMinutes(10), "new players"),
  /** Per address; guessing a transfer code must be hopeless. */
  TRANSFERS(10, Duration.ofMinutes(1), "transfer codes"),
  /** Per player. */
  NEW_GAMES(20, Duration.ofMinutes(1), "new games"),
  /** Per address. */
  NEW_GAMES_FROM_ADDRESS(200, Duration.ofMinutes(1), "new games"),
  /** Per address: the routes that use the database, and new sockets. */
  REQUESTS(600, Duration.ofSeconds(6), "requests"),
  /** Per player. */
  CHAT(5, Duration.ofSeconds(10), "chat messages"),
  /** Per player; a new name is sent to every socket of their games. */
  RENAMES(10, Duration.ofMinutes(1), "changes of name"),
  /** Per socket, counting every frame. */
  MESSAGES(100, Duration.ofSeconds(5), "messages");

  public final int count;
  final Duration period;
  final String what;

  RateLimit(int count, Duration period, String what) {
    this.count = count;
    this.period = period;
    this.what = what;
  }
}

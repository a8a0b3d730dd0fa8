package dev.omok.server.platform.limits;

import java.time.Duration;

/**
 * How often something may happen: up to {@code count} at once, refilled evenly over the period. A
 * school is one address, so a limit per address leaves room for a class of 120. Each instance is
 * counted apart.
 */
public final class RateLimit {

  /** Per address: the routes that use the database, and new sockets. */
  public static final RateLimit REQUESTS = new RateLimit(2000, Duration.ofSeconds(8), "requests");

  /** Per socket, counting every frame. */
  public static final RateLimit MESSAGES = new RateLimit(100, Duration.ofSeconds(5), "messages");

  public final int count;
  final Duration period;
  final String what;

  public RateLimit(int count, Duration period, String what) {
    this.count = count;
    this.period = period;
    this.what = what;
  }
}

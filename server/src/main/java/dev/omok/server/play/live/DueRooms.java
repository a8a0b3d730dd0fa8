package dev.omok.server.play.live;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rooms in which something is due shortly. Visiting thousands of rooms holds a core for some
 * milliseconds, so most ticks visit only these.
 */
final class DueRooms {
  /** How far it looks ahead, and so how often every room is visited. */
  static final Duration SPAN = Duration.ofSeconds(2);

  private final Set<String> games = ConcurrentHashMap.newKeySet();
  private volatile long until = Long.MIN_VALUE;

  /** Call it after storing the time, so that either this call or the next renewal sees it. */
  void note(String game, long wakeAt) {
    if (wakeAt <= until) {
      games.add(game);
    }
  }

  /**
   * Starts a new span if this one is over, or the clock was set back. Every room must then be noted
   * again.
   */
  boolean renew(long now) {
    boolean over = now >= until || now + SPAN.toMillis() < until;
    if (over) {
      until = now + SPAN.toMillis();
    }
    return over;
  }

  /** Empties the set. A game that is still due must be noted again. */
  List<String> take() {
    List<String> taken = List.copyOf(games);
    taken.forEach(games::remove);
    return taken;
  }
}

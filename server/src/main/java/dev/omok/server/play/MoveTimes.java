package dev.omok.server.play;

import dev.omok.core.game.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** How long each move of a game took. */
public final class MoveTimes {
  private MoveTimes() {}

  /**
   * One for each move that stands, passes included. As on the clock, a move's time runs from the
   * last step that either player took, and leaves out the lag that was credited.
   */
  public static List<Duration> of(List<Event> events) {
    List<Duration> times = new ArrayList<>();
    long since = 0;
    for (Event event : events) {
      if (event instanceof Event.Moved moved) {
        times.add(spent(since, moved.at(), moved.lagMs()));
      } else if (event instanceof Event.Passed passed) {
        times.add(spent(since, passed.at(), passed.lagMs()));
      } else if (event instanceof Event.TookBack tookBack) {
        times.subList(tookBack.plies(), times.size()).clear();
      }
      if (!isAside(event)) {
        since = Math.max(since, event.at());
      }
    }
    return times;
  }

  private static boolean isAside(Event event) {
    return event instanceof Event.Offered
        || event instanceof Event.Declined
        || event instanceof Event.Muted;
  }

  private static Duration spent(long since, long at, long lagMs) {
    return Duration.ofMillis(Math.max(0, at - since - lagMs));
  }
}

package dev.omok.server.play.store;

import dev.omok.core.format.MoveTime;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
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
    return withClocks(events).stream().map(MoveTime::spent).toList();
  }

  /** The same, with what each move left on its player's clock. */
  static List<MoveTime> withClocks(List<Event> events) {
    List<MoveTime> times = new ArrayList<>();
    Game game = Game.replay(events.subList(0, 1));
    long since = events.get(0).at();
    for (Event event : events.subList(1, events.size())) {
      Game after = game.after(event);
      if (event instanceof Event.Moved moved) {
        times.add(time(game, after, moved.at(), since + moved.lagMs()));
      } else if (event instanceof Event.Passed passed) {
        times.add(time(game, after, passed.at(), since + passed.lagMs()));
      } else if (event instanceof Event.TookBack tookBack) {
        times.subList(tookBack.plies(), times.size()).clear();
      }
      if (!isAside(event)) {
        since = Math.max(since, event.at());
      }
      game = after;
    }
    return times;
  }

  private static boolean isAside(Event event) {
    return event instanceof Event.Offered
        || event instanceof Event.Declined
        || event instanceof Event.TookDaysOff
        || event instanceof Event.Muted;
  }

  private static MoveTime time(Game before, Game after, long at, long chargedFrom) {
    long leftMs = after.remainingMs(before.turn().orElseThrow(), at);
    return new MoveTime(
        Duration.ofMillis(at - chargedFrom),
        after.settings().isLive() ? Duration.ofMillis(leftMs) : null);
  }
}

package dev.omok.core.game;

import java.util.concurrent.TimeUnit;

/** How much time the players have. */
public sealed interface TimeControl {
  TimeControl NONE = new None();

  /** What each clock shows at the start; 0 without one. */
  long initialMs();

  /** No limit. A player who stays away for a week can be claimed against. */
  record None() implements TimeControl {
    @Override
    public long initialMs() {
      return 0;
    }
  }

  /** A live game: each player starts with some time and gains more after each turn. */
  record Fischer(int initialSeconds, int incrementSeconds) implements TimeControl {
    public static final int MAX_INITIAL_SECONDS = 3 * 60 * 60;
    public static final int MAX_INCREMENT_SECONDS = 3 * 60;

    public Fischer {
      if (initialSeconds < 1
          || initialSeconds > MAX_INITIAL_SECONDS
          || incrementSeconds < 0
          || incrementSeconds > MAX_INCREMENT_SECONDS) {
        throw new IllegalArgumentException(
            "A clock starts with 1 to "
                + MAX_INITIAL_SECONDS
                + " seconds and adds 0 to "
                + MAX_INCREMENT_SECONDS
                + ".");
      }
    }

    @Override
    public long initialMs() {
      return TimeUnit.SECONDS.toMillis(initialSeconds);
    }
  }

  /** A slow game: each turn has this many days, the first too, and none are saved up. */
  record Days(int daysPerMove) implements TimeControl {
    public static final int MAX_DAYS = 14;

    public Days {
      if (daysPerMove < 1 || daysPerMove > MAX_DAYS) {
        throw new IllegalArgumentException("A move has 1 to " + MAX_DAYS + " days.");
      }
    }

    @Override
    public long initialMs() {
      return TimeUnit.DAYS.toMillis(daysPerMove);
    }
  }
}

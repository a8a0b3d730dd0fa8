package dev.omok.core.game;

import java.util.Locale;

/** A Fischer clock: each player starts with some time and gains more after each turn. */
public record TimeControl(int initialSeconds, int incrementSeconds) {
  public static final int MAX_INITIAL_SECONDS = 3 * 60 * 60;
  public static final int MAX_INCREMENT_SECONDS = 3 * 60;

  public TimeControl {
    if (initialSeconds < 1
        || initialSeconds > MAX_INITIAL_SECONDS
        || incrementSeconds < 0
        || incrementSeconds > MAX_INCREMENT_SECONDS) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "A clock starts with 1 to %d seconds and adds 0 to %d.",
              MAX_INITIAL_SECONDS,
              MAX_INCREMENT_SECONDS));
    }
  }
}

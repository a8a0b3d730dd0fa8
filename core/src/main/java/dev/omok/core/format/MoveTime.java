package dev.omok.core.format;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The clock's account of one move, to the millisecond.
 *
 * @param spent how long the player thought
 * @param left what the player's clock showed after the move; null if the game had no clock
 */
public record MoveTime(Duration spent, @Nullable Duration left) {
  public MoveTime {
    spent = inMillis(spent);
    left = left == null ? null : inMillis(left);
  }

  private static Duration inMillis(Duration time) {
    return Duration.ofMillis(Math.max(0, time.toMillis()));
  }
}

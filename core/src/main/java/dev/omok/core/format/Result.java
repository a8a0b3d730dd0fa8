package dev.omok.core.format;

import dev.omok.core.board.Color;
import org.jspecify.annotations.Nullable;

/**
 * How a record says that its game ended, which the moves may or may not bear out.
 *
 * @param winner null for a draw
 */
public record Result(@Nullable Color winner, Cause cause) {
  public static final Result DRAW = new Result(null, Cause.UNSTATED);

  /** The endings that the moves cannot show. */
  public enum Cause {
    UNSTATED,
    RESIGNATION,
    TIMEOUT
  }

  public static Result win(Color winner) {
    return new Result(winner, Cause.UNSTATED);
  }
}

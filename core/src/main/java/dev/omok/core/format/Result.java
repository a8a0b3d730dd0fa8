package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a record says that its game ended, which the moves may or may not bear out.
 *
 * @param winner null for a draw
 */
public record Result(@Nullable Color winner, Cause cause) {
  public static final Result DRAW = new Result(null, Cause.UNSTATED);

  /** The endings that the moves cannot show. */
  public enum Cause implements Named {
    UNSTATED,
    RESIGNATION,
    TIMEOUT,
    /** The loser left the game, or did not come. */
    FORFEIT
  }

  public static Result win(Color winner) {
    return new Result(winner, Cause.UNSTATED);
  }

  /** The result that {@link #inWords} gives these words for, or null. */
  static @Nullable Result ofWords(String words) {
    return Stream.concat(
            Stream.of(DRAW),
            Stream.of(Color.values())
                .flatMap(color -> Stream.of(Cause.values()).map(cause -> new Result(color, cause))))
        .filter(result -> result.inWords().equalsIgnoreCase(words.strip()))
        .findFirst()
        .orElse(null);
  }

  /** The result in English, such as "black wins by resignation". */
  public String inWords() {
    if (winner == null) {
      return "a draw";
    }
    return winner.id()
        + switch (cause) {
          case UNSTATED -> " wins";
          case RESIGNATION -> " wins by resignation";
          case TIMEOUT -> " wins on time";
          case FORFEIT -> " wins by forfeit";
        };
  }
}

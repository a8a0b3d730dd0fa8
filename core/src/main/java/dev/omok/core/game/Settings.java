package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.rules.Rule;
import java.util.Locale;

/** What the players agreed on before the game. */
public record Settings(Rule rule, int size, Opening opening, TimeControl clock) {
  public static final int MIN_SIZE = 5;

  public Settings {
    if (opening.isForRenju() && (rule != Rule.RENJU || size != Rule.RENJU.defaultSize())) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "The %s opening needs the renju rule and a size of %d.",
              opening.id(),
              Rule.RENJU.defaultSize()));
    }
    int minSize = opening.rule().minSize();
    if (size < minSize || size > Board.MAX_SIZE) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "A game with the %s opening needs a size from %d to %d.",
              opening.id(),
              minSize,
              Board.MAX_SIZE));
    }
  }

  /** Whether both players must stay at the board. */
  public boolean isLive() {
    return clock instanceof TimeControl.Fischer;
  }

  /** Whether a move has days, so that the players need never be there together. */
  public boolean isSlow() {
    return clock instanceof TimeControl.Days;
  }
}

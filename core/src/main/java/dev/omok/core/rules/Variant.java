package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import java.util.Set;

/** What sets one {@link Rule} apart from the others. */
sealed interface Variant permits Standard, Freestyle, Renju, Omok, Caro, FreestyleCaro {
  int FIVE = 5;

  /** Whether a whole run of five or more stones wins. */
  boolean wins(Board board, Line run);

  /** The shapes that this colour may not make. */
  default Set<Forbidden.Kind> bans(Color color) {
    return Set.of();
  }

  default int defaultSize() {
    return 19;
  }
}

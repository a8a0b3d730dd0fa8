package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Line;

/** As {@link Caro}, but six or more wins too, blocked or not. It is Gomocup's rule 8. */
final class FreestyleCaro implements Variant {
  private static final Caro CARO = new Caro();

  @Override
  public boolean wins(Board board, Line run) {
    return run.length() > FIVE || CARO.wins(board, run);
  }
}

package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Line;

/** Five or more wins. */
final class Freestyle implements Variant {

  @Override
  public boolean wins(Board board, Line run) {
    return run.length() >= FIVE;
  }
}

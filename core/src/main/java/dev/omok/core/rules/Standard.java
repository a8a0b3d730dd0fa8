package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Line;

/** Exactly five wins. */
final class Standard implements Variant {

  @Override
  public boolean wins(Board board, Line run) {
    return run.length() == FIVE;
  }
}

package dev.omok.core.format;

import dev.omok.core.board.Board;

/** Writes a board as the judge reads it: rows of 0, 1 and 2. */
final class GridWriter {
  private GridWriter() {}

  static String write(Board board) {
    return board.toString().replace('.', '0').replace('X', '1').replace('O', '2');
  }
}

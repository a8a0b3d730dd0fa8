package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;

/** A word of the input and its place. */
record Token(String text, int line, int column) {
  FormatException error(Code code, String detail) {
    return new FormatException(code, detail, line, column);
  }

  String quoted() {
    return FormatException.quote(text);
  }

  /** The side of a game's board that this word states. */
  int asSize() {
    int size = text.matches("\\d{1,2}") ? Integer.parseInt(text) : 0;
    if (size < GameRecord.MIN_SIZE || size > Board.MAX_SIZE) {
      throw error(
          Code.BAD_SIZE,
          "A game's board is square and "
              + GameRecord.MIN_SIZE
              + " to "
              + Board.MAX_SIZE
              + " a side, not "
              + quoted()
              + ".");
    }
    return size;
  }

  /** Refuses this move if the game already has as many as it may. */
  void checkRoomAfter(int moves) {
    if (moves >= GameRecord.MAX_MOVES) {
      throw error(Code.OVER_LIMIT, "A game may have up to " + GameRecord.MAX_MOVES + " moves.");
    }
  }
}

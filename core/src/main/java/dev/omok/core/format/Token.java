package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word of the input and its place. */
record Token(String text, int line, int column) {
  private static final Pattern SQUARE = Pattern.compile("(\\d{1,2})(?:[:xX×]\\1)?");

  FormatException error(Code code, String detail) {
    return new FormatException(code, detail, line, column);
  }

  String quoted() {
    return FormatException.quote(text);
  }

  /** The side of a game's board that this word states: "15", "15:15" or "15x15". */
  int asSize() {
    Matcher square = SQUARE.matcher(text);
    int size = square.matches() ? Integer.parseInt(square.group(1)) : 0;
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

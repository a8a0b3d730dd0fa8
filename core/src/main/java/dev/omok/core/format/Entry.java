package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;

/** One thing found in an input: a board, a game, or the error that stands in the place of one. */
public sealed interface Entry {
  /** The line where it starts, from 1. */
  int line();

  /** A board, with the rule to judge it by. */
  record Position(Board board, Rule rule, int line) implements Entry {
    public Verdict judge() {
      return rule.judge(board);
    }
  }

  /** A game, not yet replayed. */
  record Game(GameRecord game, int line) implements Entry {}

  /** A board or game that could not be read. Reading goes on after it. */
  record Unreadable(FormatException error) implements Entry {
    @Override
    public int line() {
      return error.line();
    }
  }

  /**
   * This entry as a board.
   *
   * @throws FormatException if it is a game or is unreadable
   */
  default Position asPosition() {
    if (this instanceof Position position) {
      return position;
    }
    throw mismatch(Code.NO_BOARD, "This is a game record, not a board; check it as a record.");
  }

  /**
   * This entry as a game.
   *
   * @throws FormatException if it is a board or is unreadable
   */
  default GameRecord asGame() {
    if (this instanceof Game found) {
      return found.game();
    }
    throw mismatch(Code.NO_GAME, "This is a board, not a game record; check it as a board.");
  }

  private FormatException mismatch(Code code, String detail) {
    return this instanceof Unreadable unreadable
        ? unreadable.error()
        : new FormatException(code, detail, line(), 1);
  }
}

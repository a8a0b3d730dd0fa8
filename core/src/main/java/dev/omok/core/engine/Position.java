package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;

/** What the engine is asked about: a board, its rule and the colour to move. */
public record Position(Board board, Rule rule, Color turn) {
  /** The position after the colour to move plays a free point. */
  public Position after(Point move) {
    return new Position(board.with(move, turn), rule, turn.opponent());
  }

  boolean isWon() {
    return rule.judge(board).winner().isPresent();
  }
}

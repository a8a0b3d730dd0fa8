package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;

/** Exactly five wins unless opposing stones touch both ends. The edge does not block. */
final class Caro implements Variant {

  @Override
  public boolean wins(Board board, Line run) {
    Color opponent = run.color().opponent();
    boolean blocked =
        board.has(run.start().step(run.direction(), -1), opponent)
            && board.has(run.start().step(run.direction(), run.length()), opponent);
    return run.length() == FIVE && !blocked;
  }
}

package dev.omok.core.engine;

import dev.omok.core.engine.Weights.Use;
import java.util.Optional;

/**
 * A choice of moves as {@link MoveOrdering#prioritise} sees it, and the one that a search
 * preferred.
 *
 * @param weights for one move after another, the {@link #PER_MOVE} weights that its policy adds up
 * @param best the index of the preferred move
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of numbers, and samples are never compared.
record PolicySample(short[] weights, int best) {
  static final int PER_MOVE = 2 * Weights.PER_CROSS + 2;

  /** Empty if the search would not have listed the move. */
  static Optional<PolicySample> of(SearchBoard board, int bestCell) {
    MoveList moves = new MoveList();
    MoveGenerator.replies(
        board, MoveGenerator.find(board, board.opponent(), Threat.OPEN_FOUR), moves);
    short[] weights = new short[moves.size() * PER_MOVE];
    int best = -1;
    int next = 0;
    for (int i = 0; i < moves.size(); i++) {
      int cell = moves.cell(i);
      best = cell == bestCell ? i : best;
      next = addCross(board, board.turn(), cell, Use.ATTACK, weights, next);
      next = addCross(board, board.opponent(), cell, Use.DEFENCE, weights, next);
      weights[next++] = (short) Weights.distance(cell, board.recent(0), 0);
      weights[next++] = (short) Weights.distance(cell, board.recent(1), 1);
    }
    return best < 0 ? Optional.empty() : Optional.of(new PolicySample(weights, best));
  }

  int moves() {
    return weights.length / PER_MOVE;
  }

  private static int addCross(
      SearchBoard board, int side, int cell, Use use, short[] weights, int next) {
    int[] places = new int[Weights.PER_CROSS];
    Weights.places(board.cross(side, cell), places);
    for (int place : places) {
      weights[next++] = (short) (Weights.table(use, board.winCondition(side).hasFouls()) + place);
    }
    return next;
  }
}

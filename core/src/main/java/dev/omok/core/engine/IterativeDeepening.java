package dev.omok.core.engine;

/** Iterative deepening: searches the root's moves ever deeper until the budget is spent. */
final class IterativeDeepening {
  /** A move and the mover's {@link Score} after it. */
  record ScoredMove(int cell, int score) {}

  /** A deeper round begun after this share of the budget would seldom get past its first move. */
  private static final double LAST_START = 0.75;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final Search search;

  IterativeDeepening(SearchBoard board, NodeCounter counter, Search search) {
    this.board = board;
    this.counter = counter;
    this.search = search;
  }

  /** The best of some legal moves, which are in order of promise and are reordered. */
  ScoredMove choose(int[] moves) {
    ScoredMove best = new ScoredMove(moves[0], Evaluation.score(board));
    for (int depth = 0; depth <= TranspositionTable.MAX_DEPTH; depth += Pruning.MOVE) {
      best = round(moves, depth, best);
      boolean settled = Score.isSure(best.score()) || depth > board.freePoints() * Pruning.MOVE;
      if (settled || counter.isSpent() || counter.used() > LAST_START) {
        break;
      }
    }
    return best;
  }

  private ScoredMove round(int[] moves, int depth, ScoredMove previous) {
    int alpha = -Score.INFINITE;
    for (int i = 0; i < moves.length && !Score.isWin(alpha); i++) {
      int move = moves[i];
      int reduction = Pruning.rootReduction(depth, i);
      int score = search.scoreOfMove(move, i == 0, depth, reduction, alpha, Score.INFINITE, 0);
      if (counter.isSpent()) {
        // A move not yet refuted is a better hope than one known to lose.
        return i > 0 && Score.isLoss(alpha)
            ? new ScoredMove(move, previous.score())
            : new ScoredMove(moves[0], i == 0 ? previous.score() : alpha);
      }
      if (score > alpha) {
        alpha = score;
        System.arraycopy(moves, 0, moves, 1, i);
        moves[0] = move;
      }
    }
    return new ScoredMove(moves[0], alpha);
  }
}

package dev.omok.core.engine;

/** Iterative deepening: searches the root's moves ever deeper until the budget is spent. */
final class Deepening {
  /** A move and the mover's {@link Score} after it. */
  record Choice(int cell, int score) {}

  /** A deeper round begun after this share of the budget would seldom get past its first move. */
  private static final double LAST_START = 0.75;

  private final Grid grid;
  private final Meter meter;
  private final Search search;

  Deepening(Grid grid, Meter meter, Search search) {
    this.grid = grid;
    this.meter = meter;
    this.search = search;
  }

  /** The best of some legal moves, which are in order of promise and are reordered. */
  Choice choose(int[] moves) {
    Choice best = new Choice(moves[0], Judgement.score(grid));
    for (int depth = 0; depth <= Transpositions.MAX_DEPTH; depth += Pruning.MOVE) {
      best = round(moves, depth, best);
      boolean settled = Score.isSure(best.score()) || depth > grid.freePoints() * Pruning.MOVE;
      if (settled || meter.isSpent() || meter.used() > LAST_START) {
        break;
      }
    }
    return best;
  }

  private Choice round(int[] moves, int depth, Choice previous) {
    int alpha = -Score.INFINITE;
    for (int i = 0; i < moves.length && !Score.isWin(alpha); i++) {
      int move = moves[i];
      int reduction = Pruning.rootReduction(depth, i);
      int score = search.scoreOfMove(move, i == 0, depth, reduction, alpha, Score.INFINITE, 0);
      if (meter.isSpent()) {
        // A move not yet refuted is a better hope than one known to lose.
        return i > 0 && Score.isLoss(alpha)
            ? new Choice(move, previous.score())
            : new Choice(moves[0], i == 0 ? previous.score() : alpha);
      }
      if (score > alpha) {
        alpha = score;
        System.arraycopy(moves, 0, moves, 1, i);
        moves[0] = move;
      }
    }
    return new Choice(moves[0], alpha);
  }
}

package dev.omok.core.engine;

/** Iterative deepening: searches the root's moves ever deeper until the budget is spent. */
final class IterativeDeepening {

  /** A deeper round begun after this share of the budget would seldom get past its first move. */
  private static final double LAST_START = 0.9;

  /** How far from the last round's score the next is first looked for. */
  private static final int ASPIRATION = 40;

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
    ScoredMove best = new ScoredMove(moves[0], board.evaluation().score());
    for (int depth = 0; depth <= counter.maxDepth(); depth += Pruning.MOVE) {
      best = round(moves, depth, best);
      boolean settled = Score.isSure(best.score()) || depth > board.freePoints() * Pruning.MOVE;
      if (settled || counter.isSpent() || counter.used() > LAST_START) {
        break;
      }
    }
    return best;
  }

  private ScoredMove round(int[] moves, int depth, ScoredMove previous) {
    Pruning pruning = search.pruning();
    int alpha = -Score.INFINITE;
    for (int i = 0; i < moves.length && !Score.isWin(alpha); i++) {
      if (i >= pruning.rootWidth(depth) && !Score.isLoss(alpha)) {
        break;
      }
      int move = moves[i];
      int score =
          i == 0
              ? aspire(move, depth, previous.score())
              : search.scoreOfMove(
                  move, false, depth, pruning.rootReduction(depth, i), alpha, Score.INFINITE, 0);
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

  /** A move's exact score, searched for in windows that widen around the expected one. */
  private int aspire(int move, int depth, int expected) {
    int score = expected;
    for (int margin = depth < 3 * Pruning.MOVE ? 2 * Score.INFINITE : ASPIRATION; ; margin *= 3) {
      int alpha = Math.max(-Score.INFINITE, score - margin);
      int beta = Math.min(Score.INFINITE, score + margin);
      score = search.scoreOfMove(move, true, depth, 0, alpha, beta, 0);
      if ((score > alpha && score < beta) || counter.isSpent()) {
        return score;
      }
    }
  }
}

package dev.omok.core.engine;

/**
 * How the search spends its depth, which is counted in quarters of a move. The numbers were chosen
 * by self-play: nearly all the strength comes from looking far down a few likely lines.
 */
final class Pruning {
  /** What a free move costs. Blocking a four costs nothing. */
  static final int MOVE = 4;

  /** What it costs to answer an open three, which leaves only a few choices. */
  private static final int DEFENCE = 2;

  /** What it costs to put off that answer by making a four. */
  private static final int DELAY = 4;

  /** A position with no best move on record is likely to be unimportant. */
  static final int NO_HASH_MOVE_REDUCTION = 2;

  /** The best line so far is reduced this much less. */
  private static final int PRINCIPAL_CREDIT = 3;

  private static final int FUTILITY_PER_DEPTH = 22;
  private static final int RAZOR_MARGIN = 150;
  private static final int RAZOR_PER_DEPTH = 70;
  private static final int MIN_WIDTH = 3;
  private static final double LATE_MOVE_FACTOR = 2.0;
  private static final double ROOT_LATE_MOVE_FACTOR = 1.6;

  /** Natural logarithms of depths and of ranks. */
  private static final float[] LOG = new float[SearchBoard.MAX_STONES + 1];

  static {
    for (int n = 1; n < LOG.length; n++) {
      LOG[n] = (float) Math.log(n);
    }
  }

  private Pruning() {}

  static int cost(boolean inDanger, boolean makesFour) {
    return !inDanger ? MOVE : makesFour ? DELAY : DEFENCE;
  }

  /** Futility: so far ahead that the depth left will not bring the score back into the window. */
  static boolean isSafelyAbove(int beta, int staticEval, int depth) {
    return !Score.isSure(beta) && staticEval - FUTILITY_PER_DEPTH * depth >= beta;
  }

  /** Razoring: the same for a side that is far behind. */
  static boolean isSafelyBelow(int alpha, int staticEval, int depth) {
    return !Score.isSure(alpha)
        && depth <= 3 * MOVE
        && staticEval + RAZOR_MARGIN + RAZOR_PER_DEPTH * depth <= alpha;
  }

  /** Move-count pruning: how many moves to try, once one of them is known not to lose. */
  static int width(int depth) {
    return MIN_WIDTH + depth / 2 + depth * depth / 64;
  }

  /**
   * How much less deep to search a late move at first.
   *
   * @param rank how many moves were tried before it
   * @param shortfall how far its policy is below the most natural move's
   */
  static int reduction(int depth, int rank, int shortfall, boolean principal) {
    int reduction =
        (int) (LOG[depth] * LOG[rank + 1] * LATE_MOVE_FACTOR) + shortfall / Weights.UNIT;
    return Math.max(0, reduction - (principal ? PRINCIPAL_CREDIT : 0));
  }

  /** A move that is reduced this far past the horizon is not searched at all. */
  static boolean isNegligible(int reducedDepth) {
    return reducedDepth <= -MOVE;
  }

  static int rootReduction(int depth, int rank) {
    return Math.min(depth, (int) (LOG[depth] * LOG[rank] * ROOT_LATE_MOVE_FACTOR));
  }
}

package dev.omok.core.engine;

/** A position's worth to the mover: the log-odds of winning, or the distance to a sure result. */
final class Score {
  /** One log-odds: a score of 256 wins 73% of games. */
  static final int UNIT = 256;

  static final int DRAW = 0;
  static final int MAX_STATIC_EVAL = 10_000;

  /** A search takes no lead for more than this, unless it has found a win. */
  private static final int MAX_LEAD = 2_000;

  /** Every likely move loses, and the others were not tried. */
  static final int PRESUMED_LOSS = -2_600;

  static final int INFINITE = 32_000;
  private static final int WIN = 30_000;

  private Score() {}

  /** The mover makes five with the stone that is {@code ply} moves from the root. */
  static int winAt(int ply) {
    return WIN - ply;
  }

  static int lossAt(int ply) {
    return ply - WIN;
  }

  static boolean isWin(int score) {
    return score > 2 * MAX_STATIC_EVAL;
  }

  static boolean isLoss(int score) {
    return score < -2 * MAX_STATIC_EVAL;
  }

  /** Whether it is a loss, sure or presumed. */
  static boolean isLost(int score) {
    return score < -MAX_LEAD;
  }

  /** The nearest score that says nothing of a forced result. */
  static int unforced(int score) {
    return Math.max(-MAX_LEAD, Math.min(MAX_LEAD, score));
  }

  static boolean isSure(int score) {
    return isWin(score) || isLoss(score);
  }

  /** The same score, with a sure result counted from {@code plies} further down the tree. */
  static int shift(int score, int plies) {
    return isSure(score) ? score + Integer.signum(score) * plies : score;
  }
}

package dev.omok.core.engine;

/** Wald's sequential probability ratio test of "{@code elo1} stronger" against "{@code elo0}". */
record Sprt(double elo0, double elo1) {
  enum Verdict {
    PASSED,
    FAILED,
    UNDECIDED
  }

  /** The chance of either wrong verdict. */
  private static final double ERROR = 0.05;

  private static final double BOUND = Math.log((1 - ERROR) / ERROR);

  /** Fewer pairs give too rough a variance for the normal approximation. */
  private static final int MIN_PAIRS = 20;

  Verdict verdict(MatchScore score) {
    double ratio = score.logLikelihoodRatio(elo0, elo1);
    if (score.pairs() < MIN_PAIRS || Math.abs(ratio) < BOUND) {
      return Verdict.UNDECIDED;
    }
    return ratio > 0 ? Verdict.PASSED : Verdict.FAILED;
  }
}

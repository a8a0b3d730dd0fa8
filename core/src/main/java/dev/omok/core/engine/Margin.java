package dev.omok.core.engine;

/**
 * The numbers that steer {@link Pruning}, which the tuner's {@code margins} command fits. Depths
 * are in sixteenths of a move, scores in {@link Score}'s units and policies in {@link
 * Evaluation}'s.
 */
enum Margin {
  /** The depth that it costs to answer an open three, which leaves only a few choices. */
  DEFENCE_COST(8),
  /** The depth that it costs to put off that answer by making a four. */
  DELAY_COST(16),
  /** The depth that it costs to make a four otherwise. Blocking one costs nothing. */
  FOUR_COST(16),
  /** The score that a move of depth is trusted not to lose. */
  FUTILITY(88),
  /** How far behind a side is given up at the horizon. */
  RAZOR(150),
  /** How much further for each move of depth. */
  RAZOR_PER_MOVE(200),
  /** Tenths of a move that are tried at any depth. */
  WIDTH(30),
  /** Tenths of a move more for each move of depth. */
  WIDTH_PER_MOVE(20),
  /** Tenths of the reduction for each unit of the logarithms of depth and rank. */
  LATE_MOVE(80),
  /** The same at the root. */
  LATE_ROOT_MOVE(64),
  /** Tenths of the reduction for each log-odds by which a move's policy trails the best. */
  SHORTFALL(50),
  /** The best line so far is reduced this much less. */
  PRINCIPAL_CREDIT(12),
  /** A late move is reduced this much more where the first was expected to cut off. */
  CUT_NODE(10),
  /** A position with no best move on record is likely to be unimportant, and loses this depth. */
  NO_HASH_MOVE(8),
  /** The hundredths of the depth that a hash move lacks which a principal position loses. */
  STALE_HASH_MOVE(20),
  /** The depth lost where the static evaluation already promises a cut-off. */
  FAIL_HIGH(10),
  /** By how much it must promise one, for each move of depth. */
  FAIL_HIGH_PER_MOVE(20),
  /** The depth that the other moves lose once one has raised alpha. */
  RAISED_ALPHA(10),
  /** The depth gained by a hash move that is far better than all others. */
  SINGULAR(16),
  /** Tenths of how much better it must be, for each move of depth. */
  SINGULAR_PER_MOVE(40),
  /** The policy added to the move that last refuted a sibling. */
  KILLER(600),
  /** The most policy that a move's history can add or take. */
  HISTORY(500);

  private final int fitted;

  Margin(int fitted) {
    this.fitted = fitted;
  }

  int fitted() {
    return fitted;
  }
}

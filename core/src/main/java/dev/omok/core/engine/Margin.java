package dev.omok.core.engine;

/**
 * The numbers that steer the search, which the tuner's {@code margins} command fits. Depths are in
 * sixteenths of a move, scores in {@link Score}'s units and policies in {@link Evaluation}'s.
 */
enum Margin {
  /** The depth that each round adds. */
  STEP(42),
  /** How far from the last round's score the next is first looked for. */
  ASPIRATION(45),
  /** The depth that it costs to answer an open three. */
  DEFENCE_COST(12),
  /** The depth that it costs to put that answer off with a four. Blocking a four is free. */
  DELAY_COST(17),
  /** The score that a move of depth is trusted not to lose. */
  FUTILITY(39),
  /** How much more it may lose against an open three. */
  FUTILITY_IN_DANGER(320),
  /** Tenths of a move that are tried at any depth. */
  WIDTH(32),
  /** Tenths of a move more for each move of depth. */
  WIDTH_PER_MOVE(23),
  /** How many more are tried while all have lost. */
  WIDTH_WHEN_LOSING(3),
  /** Tenths of how many times wider the root looks, since its mistakes cannot be mended later. */
  ROOT_WIDTH(31),
  /** Tenths of the reduction for each unit of the logarithms of depth and rank. */
  LATE_MOVE(80),
  /** The same at the root. */
  LATE_ROOT_MOVE(42),
  /** Tenths of the reduction for each log-odds by which a move's policy trails the best. */
  SHORTFALL(113),
  /** The same for an answer to an open three, which is not reduced for its rank. */
  DEFENCE_SHORTFALL(265),
  /** A late four is reduced this much more. */
  LATE_FOUR(15),
  /** The best line so far is reduced this much less. */
  PRINCIPAL_CREDIT(25),
  /** A move that is reduced this far past the horizon is not searched at all. */
  NEGLIGIBLE(41),
  /** A position with no best move on record is likely to be unimportant, and loses this depth. */
  NO_HASH_MOVE(17),
  /** The hundredths of the depth that a hash move lacks which a principal position loses. */
  STALE_HASH_MOVE(27),
  /** The depth that the other moves lose once one has raised alpha. */
  RAISED_ALPHA(25),
  /** The larger this is beside the depth, the less of a cut-off's lead over beta is believed. */
  DOUBT(21),
  /** The most policy that a move's history on its point can add or take. */
  HISTORY(550),
  /** The same for its history with the very patterns that it has now. */
  PATTERN_HISTORY(1330),
  /**
   * The hundredths of its {@link Correction} by the possible fours that a static evaluation gets.
   */
  CORRECTION(65),
  /** The same for its correction by the last move. */
  MOVE_CORRECTION(50),
  /** The hundredths of a move's sudden gain in static evaluation that are not believed. */
  SUDDEN_GAIN(26),
  /** The same for a sudden loss. */
  SUDDEN_LOSS(10);

  private final int fitted;

  Margin(int fitted) {
    this.fitted = fitted;
  }

  int fitted() {
    return fitted;
  }
}

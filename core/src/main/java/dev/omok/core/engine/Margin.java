package dev.omok.core.engine;

/**
 * The numbers that steer the search, which the tuner's {@code margins} command fits. Depths are in
 * sixteenths of a move, scores in {@link Score}'s units and policies in {@link Evaluation}'s.
 */
enum Margin {
  /** The depth that each round adds. */
  STEP(35),
  /** How far from the last round's score the next is first looked for. */
  ASPIRATION(45),
  /** The depth that it costs to answer an open three. */
  DEFENCE_COST(14),
  /** The depth that it costs to put that answer off with a four. Blocking a four is free. */
  DELAY_COST(23),
  /** The score that a move of depth is trusted not to lose. */
  FUTILITY(45),
  /** How much more it may lose against an open three. */
  FUTILITY_IN_DANGER(320),
  /** Tenths of a move that are tried at any depth. */
  WIDTH(34),
  /** Tenths of a move more for each move of depth. */
  WIDTH_PER_MOVE(25),
  /** How many more are tried while all have lost. */
  WIDTH_WHEN_LOSING(3),
  /** Tenths of how many times wider the root looks, since its mistakes cannot be mended later. */
  ROOT_WIDTH(31),
  /** Tenths of the reduction for each unit of the logarithms of depth and rank. */
  LATE_MOVE(106),
  /** The same at the root. */
  LATE_ROOT_MOVE(60),
  /** Tenths of the reduction for each log-odds by which a move's policy trails the best. */
  SHORTFALL(80),
  /** The same for an answer to an open three, which is not reduced for its rank. */
  DEFENCE_SHORTFALL(200),
  /** A late four is reduced this much more. */
  LATE_FOUR(15),
  /** The best line so far is reduced this much less. */
  PRINCIPAL_CREDIT(19),
  /** A move that is reduced this far past the horizon is not searched at all. */
  NEGLIGIBLE(51),
  /** A position with no best move on record is likely to be unimportant, and loses this depth. */
  NO_HASH_MOVE(20),
  /** The hundredths of the depth that a hash move lacks which a principal position loses. */
  STALE_HASH_MOVE(27),
  /** The depth that the other moves lose once one has raised alpha. */
  RAISED_ALPHA(23),
  /** The larger this is beside the depth, the less of a cut-off's lead over beta is believed. */
  DOUBT(18),
  /** The most policy that a move's history on its point can add or take. */
  HISTORY(800),
  /** The same for its history with the very patterns that it has now. */
  PATTERN_HISTORY(1450),
  /** The hundredths of its {@link Correction} that a static evaluation gets. */
  CORRECTION(92),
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

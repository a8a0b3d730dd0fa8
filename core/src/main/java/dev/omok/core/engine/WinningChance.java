package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;

/**
 * Turns a search's {@link Score} into the share of points that players have made from it, as the
 * tuner's "chances" fits it.
 *
 * @param slope the log-odds for each unit of the score's {@link #lead}
 * @param bias Black's log-odds at a level score
 */
record WinningChance(double slope, double bias) {
  /** Only a forced result counts as certain. */
  static final double MOST = 0.99;

  /**
   * Beyond this score, each further point adds less: a large lead is still thrown away at times.
   */
  private static final double KNEE = 150;

  private static final WinningChance STANDARD_PEOPLE = new WinningChance(1.55, -0.25);
  private static final WinningChance STANDARD_PROGRAMS = new WinningChance(1.1, -0.05);
  private static final WinningChance FREESTYLE_PROGRAMS = new WinningChance(0.55, -0.1);
  private static final WinningChance RENJU_PROGRAMS = new WinningChance(0.65, -0.4);

  /**
   * Where too few games are on record, people have the programs' fit of their rule, and a rule has
   * the standard rule's.
   */
  static WinningChance under(Rule rule, Players players) {
    return switch (rule) {
      case FREESTYLE -> FREESTYLE_PROGRAMS;
      case RENJU -> RENJU_PROGRAMS;
      case STANDARD, CARO, FREESTYLE_CARO, OMOK ->
          players == Players.PEOPLE ? STANDARD_PEOPLE : STANDARD_PROGRAMS;
    };
  }

  /** The mover's expected score, from 0 to 1. */
  static double of(int score, Position position, Players players) {
    if (Score.isSure(score)) {
      return score > 0 ? 1 : 0;
    }
    int blackScore = position.turn() == Color.BLACK ? score : -score;
    return seenBy(position.turn(), under(position.rule(), players).ofBlack(lead(blackScore)));
  }

  /** The inverse hyperbolic sine of a score in knees. */
  static double lead(int score) {
    double knees = Math.abs(score) / KNEE;
    return Integer.signum(score) * StrictMath.log(knees + StrictMath.sqrt(knees * knees + 1));
  }

  double ofBlack(double lead) {
    return unproven(1 / (1 + StrictMath.exp(-slope * lead - bias)));
  }

  static double unproven(double chance) {
    return Math.max(1 - MOST, Math.min(MOST, chance));
  }

  /** One colour's chance as Black's, or Black's as that colour's. */
  static double seenBy(Color color, double chance) {
    return color == Color.BLACK ? chance : 1 - chance;
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Color;

/** Turns a search's {@link Score} into the share of points that players have made from it. */
final class WinningChance {
  /** The score that is worth one log-odds in recorded games, as the tuner's "chances" fits it. */
  static final double FITTED_UNIT = 280;

  /** Only a forced result counts as certain. */
  static final double MOST = 0.99;

  private WinningChance() {}

  /** The mover's expected score, from 0 to 1. */
  static double of(int score) {
    if (Score.isSure(score)) {
      return score > 0 ? 1 : 0;
    }
    return unproven(1 / (1 + StrictMath.exp(-score / FITTED_UNIT)));
  }

  static double unproven(double chance) {
    return Math.max(1 - MOST, Math.min(MOST, chance));
  }

  /** One colour's chance as Black's, or Black's as that colour's. */
  static double seenBy(Color color, double chance) {
    return color == Color.BLACK ? chance : 1 - chance;
  }
}

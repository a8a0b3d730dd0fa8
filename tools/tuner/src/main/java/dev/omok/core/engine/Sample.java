package dev.omok.core.engine;

import dev.omok.core.engine.TrainingGame.Ply;
import java.util.ArrayList;
import java.util.List;

/**
 * The position before one ply of a game, and what the network should say of it.
 *
 * @param chance the mover's expected score, from 0 to 1
 */
record Sample(TrainingGame game, int ply, float chance) {
  /** How much of a position's label comes from the next one's. The rest is its own search's. */
  private static final double LAMBDA = 0.7;

  /** The game's searched positions, labelled by temporal differences from its end. */
  static List<Sample> of(TrainingGame game) {
    List<Sample> samples = new ArrayList<>();
    double blackChance = game.blackHalves() / 2.0;
    for (int number = game.plies().size() - 1; number >= 0; number--) {
      Ply ply = game.plies().get(number);
      if (ply.best() != Cell.NONE) {
        boolean black = number % 2 == 0;
        double searched = logistic((double) ply.score() / Score.UNIT);
        double later = black ? blackChance : 1 - blackChance;
        // What follows a slip says nothing of the position before it.
        boolean trustLater = ply.played() == ply.best() && !Score.isSure(ply.score());
        double chance = trustLater ? searched + LAMBDA * (later - searched) : searched;
        samples.add(new Sample(game, number, (float) chance));
        blackChance = black ? chance : 1 - chance;
      }
    }
    return samples;
  }

  static double logistic(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  int mover() {
    return ply % 2;
  }

  /** The move to learn, or none where all moves lose. */
  int best() {
    Ply searched = game.plies().get(ply);
    return Score.isLoss(searched.score()) ? Cell.NONE : searched.best();
  }

  /** The stone played {@code age} moves before the last, or none. */
  int recent(int age) {
    return age < ply ? game.plies().get(ply - 1 - age).played() : Cell.NONE;
  }
}

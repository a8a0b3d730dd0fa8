package dev.omok.league.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Mark Glickman's rating system, in the steps and symbols of his "Example of the Glicko-2 system".
 *
 * @param tau how far the volatility may move
 */
record Glicko2(double tau) {
  /** Rating points to one unit of the system's own scale. */
  private static final double SCALE = 173.7178;

  private static final double TOLERANCE = 0.000001;

  /** Less information than this moves no volatility, and its inverse could overflow. */
  private static final double NEGLIGIBLE = 1e-12;

  /**
   * @param weight how much of a whole game it counts as
   */
  record Outcome(Rating opponent, double score, double weight) {
    Outcome(Rating opponent, double score) {
      this(opponent, score, 1);
    }
  }

  /** The rating after some games, which took this many rating periods. */
  Rating rate(Rating before, List<Outcome> games, double periods) {
    double phi = before.deviation() / SCALE;
    double information = 0;
    double surprise = 0;
    for (Outcome game : games) {
      double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().deviation() / SCALE / Math.PI));
      double expected = 1 / (1 + Math.exp(-g * (before.value() - game.opponent().value()) / SCALE));
      information += game.weight() * g * g * expected * (1 - expected);
      surprise += game.weight() * g * (game.score() - expected);
    }
    double sigma =
        information < NEGLIGIBLE
            ? before.volatility()
            : volatility(before.volatility(), phi, 1 / information, surprise / information);
    double variance = 1 / (1 / (phi * phi + periods * sigma * sigma) + information);
    return new Rating(
        before.value() + SCALE * variance * surprise, SCALE * Math.sqrt(variance), sigma);
  }

  private double volatility(double sigma, double phi, double v, double delta) {
    double a = Math.log(sigma * sigma);
    double excess = delta * delta - phi * phi - v;
    DoubleUnaryOperator f =
        x ->
            Math.exp(x) * (excess - Math.exp(x)) / (2 * square(phi * phi + v + Math.exp(x)))
                - (x - a) / (tau * tau);
    double b = excess > 0 ? Math.log(excess) : a - tau;
    while (excess <= 0 && f.applyAsDouble(b) < 0) {
      b -= tau;
    }
    return Math.exp(root(f, a, b) / 2);
  }

  /** The Illinois algorithm, between two points that bracket the root. */
  private static double root(DoubleUnaryOperator f, double a, double b) {
    double fa = f.applyAsDouble(a);
    double fb = f.applyAsDouble(b);
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * fa / (fb - fa);
      double fc = f.applyAsDouble(c);
      if (fc * fb <= 0) {
        a = b;
        fa = fb;
      } else {
        fa /= 2;
      }
      b = c;
      fb = fc;
    }
    return a;
  }

  private static double square(double x) {
    return x * x;
  }
}

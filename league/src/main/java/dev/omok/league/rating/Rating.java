package dev.omok.league.rating;

import java.time.Duration;
import java.util.List;

/**
 * A player's Glicko-2 rating, brought up to date after every game. The constants are lichess's.
 *
 * @param deviation how uncertain the rating is
 * @param volatility how fast the player's strength changes
 */
public record Rating(double value, double deviation, double volatility) {
  public static final Rating START = new Rating(1500, 500, 0.09);

  /** From this deviation on, a rating says too little to rank by. */
  public static final double PROVISIONAL_DEVIATION = 110;

  private static final Glicko2 SYSTEM = new Glicko2(0.75);
  private static final double PERIODS_PER_DAY = 0.21436;
  private static final double MIN_DEVIATION = 45;
  private static final double MAX_VOLATILITY = 0.1;
  private static final double MAX_CHANGE = 700;
  private static final double FLOOR = 400;

  public boolean isProvisional() {
    return deviation >= PROVISIONAL_DEVIATION;
  }

  /** The same rating, less certain for a time without games. */
  public Rating afterRest(Duration rest) {
    double periods = PERIODS_PER_DAY * Math.max(0, rest.toMillis()) / Duration.ofDays(1).toMillis();
    return bounded(SYSTEM.rate(this, List.of(), periods));
  }

  /**
   * The rating after a game. Both sides' rests must have been counted already.
   *
   * @param score 1 for a win, 0.5 for a draw and 0 for a loss
   */
  public Rating afterGame(Rating opponent, double score) {
    return afterGame(opponent, score, new Rivalry(0));
  }

  /** The same, for two who may have met lately. */
  public Rating afterGame(Rating opponent, double score, Rivalry rivalry) {
    return bounded(
        SYSTEM.rate(this, List.of(new Glicko2.Outcome(opponent, score, rivalry.weight())), 0));
  }

  private Rating bounded(Rating next) {
    return new Rating(
        Math.max(FLOOR, clamp(next.value, value - MAX_CHANGE, value + MAX_CHANGE)),
        clamp(next.deviation, MIN_DEVIATION, START.deviation),
        Math.min(next.volatility, MAX_VOLATILITY));
  }

  private static double clamp(double number, double min, double max) {
    return Math.max(min, Math.min(number, max));
  }
}

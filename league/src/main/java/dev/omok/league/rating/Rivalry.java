package dev.omok.league.rating;

import java.time.Duration;

/**
 * The recent games between two players, which decide how much their next one counts.
 *
 * @param lead one player's wins less their losses
 */
public record Rivalry(int lead) {
  /** How long a game stays recent. */
  public static final Duration MEMORY = Duration.ofDays(30);

  /** Any number of wins in a row then count for as much as four and a third games. */
  private static final double DECAY = 0.7;

  /**
   * From 0 to 1. It is the same for both players and for any result: if only the leader's wins
   * counted for less, the stronger of two friends would lose points by playing.
   */
  public double weight() {
    return Math.pow(DECAY, Math.max(0, Math.abs(lead) - 1));
  }
}

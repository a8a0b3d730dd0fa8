package dev.omok.league.pairing;

import java.util.Optional;

/** A pairing that has its result. A win and a bye score 1, and a draw a half. */
public record Encounter(Pairing pairing, double firstScore, double secondScore) {
  public static Encounter bye(String player) {
    return new Encounter(Pairing.bye(player), 1, 0);
  }

  /** What one of the two players scored. */
  public double scoreOf(String player) {
    return player.equals(pairing.first()) ? firstScore : secondScore;
  }

  /** The other player, unless this is a bye. */
  public Optional<String> opponentOf(String player) {
    return Optional.ofNullable(player.equals(pairing.first()) ? pairing.second() : pairing.first());
  }
}

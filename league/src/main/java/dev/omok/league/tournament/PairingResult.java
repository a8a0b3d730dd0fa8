package dev.omok.league.tournament;

import dev.omok.core.board.Named;

/** How a pairing ended. It names seats, since an opening can change the colours. */
public enum PairingResult implements Named {
  FIRST(1, 0),
  SECOND(0, 1),
  DRAW(0.5, 0.5),
  FIRST_BY_FORFEIT(1, 0),
  SECOND_BY_FORFEIT(0, 1),
  /** Both forfeit. */
  NEITHER(0, 0),
  BYE(1, 0),
  HALF_BYE(0.5, 0),
  /** The player sits the round out. Once it has started, they simply have no pairing in it. */
  ROUND_OFF(0, 0);

  final double firstPoints;
  final double secondPoints;

  PairingResult(double firstPoints, double secondPoints) {
    this.firstPoints = firstPoints;
    this.secondPoints = secondPoints;
  }

  /** Whether it is the result of two players, rather than of one. */
  public boolean needsOpponent() {
    return this != BYE && this != HALF_BYE && this != ROUND_OFF;
  }

  public boolean isForfeit() {
    return this == FIRST_BY_FORFEIT || this == SECOND_BY_FORFEIT || this == NEITHER;
  }
}

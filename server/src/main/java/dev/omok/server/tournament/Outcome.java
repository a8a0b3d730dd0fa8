package dev.omok.server.tournament;

import dev.omok.core.board.Named;
import dev.omok.league.pairing.Encounter;
import dev.omok.league.pairing.Pairing;

/** How a pairing ended. It names seats, since an opening can change the colours. */
enum Outcome implements Named {
  FIRST(1, 0),
  SECOND(0, 1),
  DRAW(0.5, 0.5),
  FIRST_BY_FORFEIT(1, 0),
  SECOND_BY_FORFEIT(0, 1),
  /** Both forfeit. */
  NEITHER(0, 0),
  BYE(1, 0);

  private final double firstScore;
  private final double secondScore;

  Outcome(double firstScore, double secondScore) {
    this.firstScore = firstScore;
    this.secondScore = secondScore;
  }

  Encounter of(Pairing pairing) {
    return new Encounter(pairing, firstScore, secondScore);
  }
}

package dev.omok.server.puzzle;

import dev.omok.core.board.Named;
import dev.omok.core.engine.Motif;

/** What a puzzle is about: the motif of its win, or stopping the opponent's. */
public enum Theme implements Named {
  FIVE,
  OPEN_FOUR,
  DOUBLE_FOUR,
  FORBIDDEN_BLOCK,
  FOUR_THREE,
  DOUBLE_THREE,
  FOURS,
  THREATS,
  DEFENCE;

  static Theme of(Motif motif) {
    return valueOf(motif.name());
  }
}

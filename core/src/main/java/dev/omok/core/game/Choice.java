package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;

/** What an opening may let a player choose; see {@link Step.Choose}. */
public enum Choice implements Named {
  BLACK,
  WHITE,
  PLACE_TWO,
  /** Take the other colour. */
  SWAP,
  STAY,
  /** Stay Black, and offer ten fifth moves. */
  OFFER_TEN;

  /** The seat in which this choice leaves the player who made it. */
  Color seatAfter(Color chooser) {
    return switch (this) {
      case BLACK -> Color.BLACK;
      case WHITE -> Color.WHITE;
      case SWAP -> chooser.opponent();
      case PLACE_TWO, STAY, OFFER_TEN -> chooser;
    };
  }
}

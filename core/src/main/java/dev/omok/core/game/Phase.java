package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;

/**
 * The steps of Swap2, then ordinary play, where every other opening starts. Until colours are
 * chosen, the player who opened sits in Black's seat.
 */
public enum Phase implements Named {
  /** The opener places black, white, black. */
  PLACE_THREE,
  /** The other player takes a colour, or says that they will place two more. */
  CHOOSE_OR_PLACE,
  /** The other player places white, black. */
  PLACE_TWO,
  /** The opener takes a colour. */
  CHOOSE,
  PLAY;

  /** Whether the player must choose, and cannot place a stone. */
  public boolean awaitsChoice() {
    return this == CHOOSE_OR_PLACE || this == CHOOSE;
  }

  boolean offers(Choice choice) {
    return this == CHOOSE_OR_PLACE || (this == CHOOSE && choice != Choice.PLACE_TWO);
  }

  /** The seat that must act, given the colour of the next stone. */
  Color seat(Color nextStone) {
    return switch (this) {
      case PLACE_THREE, CHOOSE -> Color.BLACK;
      case CHOOSE_OR_PLACE, PLACE_TWO -> Color.WHITE;
      case PLAY -> nextStone;
    };
  }

  Phase afterStone(int stones) {
    if (this == PLACE_THREE && stones == 3) {
      return CHOOSE_OR_PLACE;
    }
    return this == PLACE_TWO && stones == 5 ? CHOOSE : this;
  }
}

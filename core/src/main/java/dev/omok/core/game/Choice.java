package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;

/** What an opening may let a player choose; see {@link Step.Choose}. */
public enum Choice implements Named {
  BLACK,
  WHITE,
  PLACE_TWO;

  /** The seat in which this choice leaves the player who made it. */
  Color seatAfter(Color chooser) {
    return switch (this) {
      case BLACK -> Color.BLACK;
      case WHITE -> Color.WHITE;
      case PLACE_TWO -> chooser;
    };
  }
}

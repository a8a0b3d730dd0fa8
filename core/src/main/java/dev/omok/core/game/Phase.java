package dev.omok.core.game;

import dev.omok.core.board.Named;

/** The name of a {@link Step}. In every phase but {@link #PLAY}, colours can still change hands. */
public enum Phase implements Named {
  /** The opener places black, white, black. */
  PLACE_THREE(false),
  /** The other player takes a colour, or says that they will place two more. */
  CHOOSE_OR_PLACE(true),
  /** The other player places white, black. */
  PLACE_TWO(false),
  /** The opener takes a colour. */
  CHOOSE(true),
  /** Each player places stones of their own colour. */
  PLAY(false);

  private final boolean awaitsChoice;

  Phase(boolean awaitsChoice) {
    this.awaitsChoice = awaitsChoice;
  }

  /** Whether the player must choose, and cannot place a stone. */
  public boolean awaitsChoice() {
    return awaitsChoice;
  }
}

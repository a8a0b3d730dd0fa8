package dev.omok.core.game;

import dev.omok.core.board.Named;

/** The name of a {@link Step}. Every phase but {@link #PLAY} is part of the opening. */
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
  PLAY(false),
  /** A player places one stone, and then the other may swap. */
  PLACE_ONE(false),
  /** A player swaps colours or stays. */
  SWAP(true),
  /** Black swaps, stays, or offers ten fifth moves. */
  SWAP_OR_OFFER(true),
  /** White places the fourth stone, and declares next. */
  PLACE_FOURTH(false),
  /** White says how many fifth moves Black must offer. */
  DECLARE(false),
  /** Black offers fifth moves. */
  FIFTHS(false),
  /** White picks one of them. */
  PICK(false);

  private final boolean awaitsChoice;

  Phase(boolean awaitsChoice) {
    this.awaitsChoice = awaitsChoice;
  }

  /** Whether the player must make one of the {@link Choice}s. */
  public boolean awaitsChoice() {
    return awaitsChoice;
  }
}

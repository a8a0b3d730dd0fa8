package dev.omok.core.game;

import dev.omok.core.board.Named;

/** What a player may choose in Swap2. */
public enum Choice implements Named {
  BLACK,
  WHITE,
  PLACE_TWO
}

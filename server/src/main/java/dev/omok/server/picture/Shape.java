package dev.omok.server.picture;

import dev.omok.core.board.Named;

/** What a picture holds besides the board. */
public enum Shape implements Named {
  /** The board alone. */
  BOARD,
  /**
   * 1200 by 630, for a link's preview. The board stays whole when a chat crops it to 2:1 or 1:1.
   */
  CARD
}

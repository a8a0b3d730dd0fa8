package dev.omok.core.game;

import dev.omok.core.board.Named;

/** Whether a game has begun, and whether it has ended. */
public enum Status implements Named {
  WAITING,
  PLAYING,
  OVER
}

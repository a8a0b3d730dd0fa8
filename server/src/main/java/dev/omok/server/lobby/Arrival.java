package dev.omok.server.lobby;

import dev.omok.core.board.Named;

/** Whether a player has come to the game that their search has just found. */
enum Arrival implements Named {
  AWAITED,
  ARRIVED,
  /** They have cancelled, or have taken too long. The game is about to be called off. */
  ABSENT
}

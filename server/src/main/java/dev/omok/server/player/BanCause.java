package dev.omok.server.player;

import dev.omok.core.board.Named;

/** Why a player is banned. */
public enum BanCause implements Named {
  ABUSE,
  CHEATING,
  SPAM,
  OTHER
}

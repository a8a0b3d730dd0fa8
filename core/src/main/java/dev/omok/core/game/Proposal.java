package dev.omok.core.game;

import dev.omok.core.board.Named;

/** What one player can offer and the other accept. */
public enum Proposal implements Named {
  DRAW,
  TAKEBACK,
  REMATCH
}

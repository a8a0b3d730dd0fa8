package dev.omok.server.store;

import dev.omok.core.game.Chat;

/** Something said in a game. Ids rise within the game. */
public record ChatLine(int id, Chat room, Player author, String text) {
  /** How many lines of each room a newcomer is shown. */
  public static final int HISTORY = 50;

  /** How many lines of each room are stored. A new line pushes the oldest out. */
  public static final int KEPT = 500;
}

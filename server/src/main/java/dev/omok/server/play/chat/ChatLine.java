package dev.omok.server.play.chat;

import dev.omok.core.game.Chat;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** Something said in a game. Ids rise within the game, and {@code ref} is the sender's own. */
@RegisterForReflection
public record ChatLine(int id, Chat room, Player player, String text, @Nullable String ref) {
  /** How many lines of each room a newcomer is shown. */
  public static final int HISTORY = 50;

  /** How many lines of each room are stored. A new line pushes the oldest out. */
  public static final int KEPT = 500;
}

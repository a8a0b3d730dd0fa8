package dev.omok.server.feed;

import dev.omok.server.player.Player;
import java.util.Optional;

/** Brings players online without a socket. */
public final class Presences {
  private Presences() {}

  /** Gives the way to leave again. */
  public static Runnable arrive(Online online, Player player) {
    Online.Ticket ticket = online.arrive(Optional.of(player));
    return () -> online.leave(ticket);
  }
}

package dev.omok.server.push.outbox;

import dev.omok.core.board.Named;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player is to be told. Its words are chosen when it is sent.
 *
 * @param gameId null for a round in which the player has no game on this server
 * @param ply for a turn or a deadline, the move that is awaited
 */
public record Notice(Kind kind, @Nullable String gameId, int ply, @Nullable Round round) {
  /** What a player can switch off. */
  public enum Kind implements Named {
    TURN,
    DEADLINE,
    CHALLENGE,
    /** A game has begun, outside a tournament. */
    MATCH,
    ROUND,
    RESULT
  }

  /** A tournament's round. */
  public record Round(String tournamentId, String name, int number) {}

  public Notice(Kind kind, String gameId, int ply) {
    this(kind, gameId, ply, null);
  }
}

package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null for a draw, and for a game that did not count
 */
public record Result(@Nullable Color winner, Reason reason) {
  /** Why a game ended. */
  public enum Reason implements Named {
    FIVE,
    RESIGNATION,
    TIMEOUT,
    AGREEMENT,
    /** The player to move has no legal point. */
    FULL,
    /** The loser left, and the winner claimed the game. */
    ABANDONED,
    ABORTED,
    /** Nobody joined. */
    EXPIRED,
    /** Both players passed, one after the other. */
    PASSES,
    /** The loser did not begin in time. If neither player came, both lose and nobody wins. */
    FORFEIT
  }
}

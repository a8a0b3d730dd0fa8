package dev.omok.server.tournament;

import dev.omok.core.board.Named;
import org.jspecify.annotations.Nullable;

/**
 * Someone who has entered a tournament.
 *
 * @param name only of someone whom the organiser added, who is no player of this server
 */
record Entrant(String id, @Nullable String name, Entrant.State state) {
  /** Only active entrants are paired. */
  enum State implements Named {
    ACTIVE,
    WITHDRAWN,
    /** Did not come to a game. */
    ABSENT,
    /** By the organiser, who alone can undo it. */
    REMOVED
  }

  boolean isActive() {
    return state == State.ACTIVE;
  }
}

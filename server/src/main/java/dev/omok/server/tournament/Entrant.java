package dev.omok.server.tournament;

import dev.omok.core.board.Named;
import org.jspecify.annotations.Nullable;

/**
 * Someone who has entered a tournament.
 *
 * @param number in the order of entry, which tells namesakes apart
 * @param name only of someone whom the organiser added, who is no player of this server
 * @param rating for seeding
 * @param departure 0 while they are active, and otherwise larger the later they left
 */
record Entrant(
    String id,
    int number,
    @Nullable String name,
    @Nullable Integer rating,
    Entrant.Participation state,
    int departure) {
  /** Only active entrants are paired. */
  enum Participation implements Named {
    ACTIVE,
    WITHDRAWN,
    /** Did not come to a game. */
    ABSENT,
    /** By the organiser, who alone can undo it. */
    REMOVED
  }

  boolean isActive() {
    return state == Participation.ACTIVE;
  }

  boolean mayReturn() {
    return state == Participation.WITHDRAWN || state == Participation.ABSENT;
  }
}

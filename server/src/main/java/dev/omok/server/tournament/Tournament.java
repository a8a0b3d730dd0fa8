package dev.omok.server.tournament;

import dev.omok.core.board.Named;
import dev.omok.server.http.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A tournament without its players and pairings.
 *
 * @param round the last that has started, or 0
 * @param startsAt when the next round starts, if that is set
 */
record Tournament(
    String id,
    String organiser,
    Plan plan,
    int version,
    int round,
    @Nullable Ending ending,
    @Nullable Long startsAt) {
  enum Stage implements Named {
    CREATED,
    PLAYING,
    OVER
  }

  /** Why a tournament is over. */
  enum Ending implements Named {
    COMPLETE,
    /** Any further round would repeat a game. */
    NO_PAIRING,
    TOO_FEW_PLAYERS,
    /** By its organiser. */
    STOPPED
  }

  Stage stage() {
    if (ending != null) {
      return Stage.OVER;
    }
    return round == 0 ? Stage.CREATED : Stage.PLAYING;
  }

  void checkNotOver() {
    if (ending != null) {
      throw new Problem(409, "tournament-over", "The tournament is over.");
    }
  }
}

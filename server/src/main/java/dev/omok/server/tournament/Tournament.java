package dev.omok.server.tournament;

import dev.omok.core.board.Named;
import dev.omok.league.tournament.PairingSystem;
import dev.omok.league.tournament.RoundRobin;
import dev.omok.league.tournament.Swiss;
import dev.omok.server.platform.refusal.Refused;
import org.jspecify.annotations.Nullable;

/**
 * A tournament without its players and pairings.
 *
 * @param round the last that has started, or 0
 * @param startsAt when the next round starts, if that is set
 * @param startedAt when the first round did
 * @param pause set from when a round is due until it starts
 */
record Tournament(
    String id,
    String organiser,
    Plan plan,
    int version,
    int round,
    @Nullable EndCause ending,
    @Nullable Long startsAt,
    @Nullable Long startedAt,
    @Nullable Pause pause,
    @Nullable Obstacle waiting) {
  enum Stage implements Named {
    CREATED,
    PLAYING,
    OVER
  }

  /** Why a tournament is over. */
  enum EndCause implements Named {
    COMPLETE,
    /** Any further round would repeat a game. */
    NO_PAIRING,
    /** Only in tournaments that an earlier release ended. Today one waits for players. */
    TOO_FEW_PLAYERS,
    /** By its organiser. */
    STOPPED
  }

  /** A tournament never ends by itself in a pause, so that a withdrawal cannot end it. */
  enum Pause implements Named {
    USUAL,
    /** Until the organiser starts the round, as after a reopening. */
    UNTIL_WORD
  }

  /** Why a round that is due has not started. */
  enum Obstacle implements Named {
    TOO_FEW_PLAYERS,
    /** Those who are present have all met. */
    NO_PAIRING,
    /** Every planned round has been played. */
    NO_ROUNDS_LEFT,
    /** One of its players is still in a game whose result the organiser has set. */
    STILL_PLAYING
  }

  PairingSystem system() {
    return switch (plan.system()) {
      // Every node draws the same lot from the id.
      case SWISS -> new Swiss(plan.rounds(), id.hashCode());
      case ROUND_ROBIN -> new RoundRobin(plan.cycles());
    };
  }

  Stage stage() {
    if (ending != null) {
      return Stage.OVER;
    }
    return round == 0 ? Stage.CREATED : Stage.PLAYING;
  }

  /** Whether it can go on without its organiser. */
  boolean runsItself() {
    return plan.automatic()
        && !plan.overTheBoard()
        && pause != Pause.UNTIL_WORD
        && (round > 0 || startsAt != null || pause != null);
  }

  void checkNotOver() {
    if (ending != null) {
      throw Refused.conflict("tournament-over", "The tournament is over.");
    }
  }

  void checkNotStarted(int wanted) {
    checkNotOver();
    if (wanted <= round) {
      throw Refused.conflict("round-started", "Round " + wanted + " has started.");
    }
  }
}

package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.game.Result.Reason;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** What the passing of time alone does to a game. */
final class Deadlines {
  /** Covers a poor mobile link. It is also all that a client which fakes lag can gain on a move. */
  static final long MAX_LAG_CREDIT_MS = 500;

  /** Long enough for the player who sent the link to notice that it was opened. */
  static final long FIRST_MOVE_MS = TimeUnit.MINUTES.toMillis(10);

  /** Long enough to ride through a tunnel or switch networks. */
  static final long CLAIM_WITH_CLOCK_MS = TimeUnit.SECONDS.toMillis(60);

  static final long CLAIM_WITHOUT_CLOCK_MS = TimeUnit.DAYS.toMillis(7);

  private Deadlines() {}

  /** When the game ends if nobody acts. A flag waits for a move that may be on its way. */
  static OptionalLong next(GameState game) {
    return next(game, MAX_LAG_CREDIT_MS);
  }

  /** The ending that is due by now, for a player on move whose lag is this. */
  static Optional<Event.Ended> due(GameState game, long now, long lagMs) {
    if (now < next(game, lagMs).orElse(Long.MAX_VALUE)) {
      return Optional.empty();
    }
    return Optional.of(new Event.Ended(now, lapse(game)));
  }

  private static Result lapse(GameState game) {
    if (game.status() == Status.WAITING) {
      return new Result(null, Reason.EXPIRED);
    }
    Color other = game.progress.turn().opponent();
    if (game.isUnderWay()) {
      return new Result(other, Reason.TIMEOUT);
    }
    if (!game.created.terms().forfeits()) {
      return new Result(null, Reason.ABORTED);
    }
    // In a slow game nobody need come before it is their turn.
    boolean otherCame =
        game.settings().isSlow()
            || game.turnsFinished > 0
            || game.arrived.contains(game.player(other));
    return new Result(otherCame ? other : null, Reason.FORFEIT);
  }

  static long credit(long lagMs) {
    return Math.max(0, Math.min(lagMs, MAX_LAG_CREDIT_MS));
  }

  /** When the player on move can be claimed against. In a slow game only the deadline counts. */
  static OptionalLong claimableAt(GameState game, long goneSince) {
    if (game.status() != Status.PLAYING || !game.isUnderWay() || game.settings().isSlow()) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(
        game.settings().isLive()
            ? Math.max(game.turnStartedAt, goneSince) + CLAIM_WITH_CLOCK_MS
            : game.turnStartedAt + CLAIM_WITHOUT_CLOCK_MS);
  }

  private static OptionalLong next(GameState game, long lagMs) {
    if (game.status() == Status.WAITING) {
      return OptionalLong.of(game.created.expiresAt());
    }
    if (game.status() == Status.OVER) {
      return OptionalLong.empty();
    }
    if (game.settings().isSlow()) {
      return OptionalLong.of(game.chargedFrom() + game.onMove().remainingMs());
    }
    int firstMoveSeconds = game.created.terms().firstMoveSeconds();
    if (!game.isUnderWay() && firstMoveSeconds > 0) {
      return OptionalLong.of(game.turnStartedAt + TimeUnit.SECONDS.toMillis(firstMoveSeconds));
    }
    if (!game.settings().isLive()) {
      return OptionalLong.empty();
    }
    long allowed = game.isUnderWay() ? game.onMove().remainingMs() + lagMs : FIRST_MOVE_MS;
    return OptionalLong.of(game.turnStartedAt + allowed);
  }
}

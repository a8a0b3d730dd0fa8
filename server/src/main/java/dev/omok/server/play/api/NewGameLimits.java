package dev.omok.server.play.api;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Terms;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Caller;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Whether a player may start or join one more game. */
@Singleton
public final class NewGameLimits {

  /** A tenth of the lobby. */
  static final int MAX_CHALLENGES = 3;

  private final RateLimiter limits;
  private final GameLists lists;

  NewGameLimits(RateLimiter limits, GameLists lists) {
    this.limits = limits;
    this.lists = lists;
  }

  /** Completes if the request's player may have a new game on these terms. */
  public CompletableFuture<Caller> toNewGame(RoutingContext request, Terms terms) {
    Caller caller = Caller.of(request);
    if (terms.rated()) {
      caller.checkAccount();
    }
    limits.spend(RateLimit.NEW_GAMES, caller.id());
    limits.spend(RateLimit.NEW_GAMES_FROM_ADDRESS, Exchange.of(request).address());
    return toGame(caller, "");
  }

  /** Completes if the player may sit in one more game, or sits in this one already. */
  CompletableFuture<Caller> toGame(Caller caller, String gameId) {
    if (!limits.areOn()) {
      return completedFuture(caller);
    }
    return lists
        .openGamesOf(caller.id())
        .thenApply(
            open -> {
              if (open.size() >= GameLists.MAX_OPEN_GAMES && !open.contains(gameId)) {
                throw new Problem(
                    429,
                    "too-many-games",
                    "You have "
                        + GameLists.MAX_OPEN_GAMES
                        + " open games. Finish or abort one first.");
              }
              return caller;
            });
  }

  /** Throws unless a player who has challenged another so often may do it once more. */
  void checkInvitation(int standing) {
    if (limits.areOn() && standing >= MAX_CHALLENGES) {
      throw new Problem(
          429, "already-challenged", "This player has yet to answer your earlier challenges.");
    }
  }

  /** Throws unless there is room for one more challenge in the lobby, given those of the player. */
  void checkChallenge(int standing, String address) {
    if (limits.areOn() && standing >= MAX_CHALLENGES) {
      throw new Problem(
          429,
          "too-many-challenges",
          "You have " + MAX_CHALLENGES + " challenges in the lobby. Abort one first.");
    }
    limits.spend(RateLimit.CHALLENGES, address);
  }
}

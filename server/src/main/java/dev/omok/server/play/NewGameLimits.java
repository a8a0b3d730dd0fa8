package dev.omok.server.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.http.Exchange;
import dev.omok.server.http.Problem;
import dev.omok.server.http.RateLimit;
import dev.omok.server.http.RateLimiter;
import dev.omok.server.player.Authenticator;
import dev.omok.server.player.Player;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Whether a player may start or join one more game. */
@Singleton
public final class NewGameLimits {
  static final int MAX_OPEN_GAMES = 50;

  private final RateLimiter limits;
  private final Authenticator authenticator;
  private final GameLists lists;

  NewGameLimits(RateLimiter limits, Authenticator authenticator, GameLists lists) {
    this.limits = limits;
    this.authenticator = authenticator;
    this.lists = lists;
  }

  /** The request's player, if they may have a new game. */
  public CompletableFuture<Player> toNewGame(RoutingContext request) {
    String address = Exchange.of(request).address();
    return authenticator
        .of(request)
        .thenCompose(
            player -> {
              limits.spend(RateLimit.NEW_GAMES, player.id());
              limits.spend(RateLimit.NEW_GAMES_FROM_ADDRESS, address);
              return withRoomFor(player, "");
            });
  }

  /** The request's player, if they may sit in this game or already do. */
  CompletableFuture<Player> toGame(RoutingContext request, String gameId) {
    return authenticator.of(request).thenCompose(player -> withRoomFor(player, gameId));
  }

  private CompletableFuture<Player> withRoomFor(Player player, String gameId) {
    if (!limits.areOn()) {
      return completedFuture(player);
    }
    return lists
        .openGamesOf(player.id())
        .thenApply(
            open -> {
              if (open.size() >= MAX_OPEN_GAMES && !open.contains(gameId)) {
                throw new Problem(
                    429,
                    "too-many-games",
                    "You have " + MAX_OPEN_GAMES + " open games. Finish or abort one first.");
              }
              return player;
            });
  }
}

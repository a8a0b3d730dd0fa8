package dev.omok.server.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.http.Exchange;
import dev.omok.server.http.Limit;
import dev.omok.server.http.Limits;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Players;
import dev.omok.server.store.Player;
import dev.omok.server.store.Summaries;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Whether a player may start or join one more game. */
@Singleton
public final class Admission {
  static final int MAX_OPEN_GAMES = 50;

  private final Limits limits;
  private final Players players;
  private final Summaries summaries;

  Admission(Limits limits, Players players, Summaries summaries) {
    this.limits = limits;
    this.players = players;
    this.summaries = summaries;
  }

  /** The request's player, if they may have a new game. */
  public CompletableFuture<Player> toNewGame(RoutingContext request) {
    String address = Exchange.of(request).address();
    return players
        .of(request)
        .thenCompose(
            player -> {
              limits.spend(Limit.NEW_GAMES, player.id());
              limits.spend(Limit.NEW_GAMES_FROM_ADDRESS, address);
              return withRoomFor(player, "");
            });
  }

  /** The request's player, if they may sit in this game or already do. */
  CompletableFuture<Player> toGame(RoutingContext request, String gameId) {
    return players.of(request).thenCompose(player -> withRoomFor(player, gameId));
  }

  private CompletableFuture<Player> withRoomFor(Player player, String gameId) {
    if (!limits.areOn()) {
      return completedFuture(player);
    }
    return summaries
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

package dev.omok.server.play.live;

import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The games that a player is in the middle of. */
@Singleton
public final class RunningGames {
  private final GameLists lists;
  private final Rooms rooms;

  RunningGames(GameLists lists, Rooms rooms) {
    this.lists = lists;
    this.rooms = rooms;
  }

  /** Those whose opponent is not the computer. */
  public CompletableFuture<List<Game>> againstPlayers(String player) {
    return lists
        .openGamesOf(player)
        .thenApply(ids -> ids.stream().map(id -> rooms.in(id, Room::look)).toList())
        .thenCompose(
            views ->
                CompletableFuture.allOf(views.toArray(CompletableFuture[]::new))
                    .thenApply(
                        done ->
                            views.stream()
                                .map(view -> view.join().game())
                                .filter(RunningGames::isBetweenPlayers)
                                .toList()));
  }

  private static boolean isBetweenPlayers(Game game) {
    return game.status() == Status.PLAYING
        && game.players().stream().allMatch(player -> Player.computerLevel(player).isEmpty());
  }
}

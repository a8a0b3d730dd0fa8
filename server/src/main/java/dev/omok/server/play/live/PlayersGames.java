package dev.omok.server.play.live;

import dev.omok.core.game.Action;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.http.Json;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * What becomes of a player's games when they are banned, blocked, renamed or erased. It runs first,
 * so that the other features find those games over.
 */
@Singleton
@Priority(1)
public final class PlayersGames implements PlayerData {
  private final GameStore store;
  private final ChatStore chat;
  private final ServiceClock clock;
  private final Rooms rooms;

  PlayersGames(GameStore store, ChatStore chat, ServiceClock clock, Rooms rooms) {
    this.store = store;
    this.chat = chat;
    this.clock = clock;
    this.rooms = rooms;
  }

  /** Whether the player has been at the board, or the game is over. */
  public CompletableFuture<Boolean> hasCome(String player, String gameId) {
    return rooms.in(
        gameId,
        room ->
            room.hasSeen(player).thenApply(seen -> seen || room.game().status() == Status.OVER));
  }

  /** Aborts a game in the player's name, and says whether it now stands aborted. */
  public CompletableFuture<Boolean> abort(String player, String gameId) {
    return rooms
        .in(gameId, room -> room.act(new Player(player, ""), new Action.Abort()))
        .thenApply(
            outcome ->
                outcome.view().game().result().map(Result::reason).orElse(null)
                    == Result.Reason.ABORTED);
  }

  /** The games themselves go out as SGF. */
  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    Json.Elements lines =
        json -> {
          for (ChatStore.Said line : chat.saidBy(player)) {
            json.writeObject(line);
          }
        };
    return Map.of("chat", lines);
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    leaveAll(sql, player);
    GameRecords.rename(sql, player, GameRecords.ANONYMOUS);
    ChatStore.erase(sql, player);
  }

  @Override
  public void ban(Sql sql, String player, BanCause cause) throws SQLException {
    leaveAll(sql, player);
  }

  @Override
  public void unlist(Sql sql, String player) throws SQLException {
    for (GameSummary listing : GameLists.listingsOf(sql, player)) {
      store.withdraw(sql, listing.id(), player, clock.reading());
    }
  }

  @Override
  public void block(Sql sql, String player, String blocked) throws SQLException {
    decline(sql, player, blocked::equals);
    decline(sql, blocked, player::equals);
  }

  @Override
  public void rename(Sql sql, Player player, boolean imposed) throws SQLException {
    if (imposed) {
      GameRecords.rename(sql, player.id(), player.name());
    }
  }

  /** Games under way stay, since the player may sign in again. */
  @Override
  public void signOut(Sql sql, String player, boolean everywhere) throws SQLException {
    if (everywhere) {
      unlist(sql, player);
    }
  }

  /**
   * Aborts each open game, or resigns it if it is too late for that, and declines all challenges.
   */
  private void leaveAll(Sql sql, String player) throws SQLException {
    for (String id : GameLists.openGamesOf(sql, player)) {
      if (!store.act(sql, id, player, new Action.Abort(), clock.reading())) {
        store.act(sql, id, player, new Action.Resign(), clock.reading());
      }
    }
    decline(sql, player, anyone -> true);
  }

  private void decline(Sql sql, String player, Predicate<String> challengers) throws SQLException {
    for (GameSummary game : GameLists.invitationsTo(sql, player)) {
      String challenger = game.challenger().id();
      if (challengers.test(challenger)) {
        store.withdraw(sql, game.id(), challenger, clock.reading());
      }
    }
  }
}

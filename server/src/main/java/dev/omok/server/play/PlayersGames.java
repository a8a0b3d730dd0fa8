package dev.omok.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Entries;
import dev.omok.core.format.Format;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.game.Action;
import dev.omok.core.game.Event;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * What becomes of one player's games. It hears of a change first, so that the other features find
 * those games over.
 */
@Singleton
@Priority(1)
public final class PlayersGames implements PlayerData {
  /** What a record calls a player who has been erased. */
  static final String ANONYMOUS = "Anonymous";

  private final Database database;
  private final GameStore store;
  private final ServiceClock clock;
  private final Rooms rooms;

  PlayersGames(Database database, GameStore store, ServiceClock clock, Rooms rooms) {
    this.database = database;
    this.store = store;
    this.clock = clock;
    this.rooms = rooms;
  }

  /** Puts another name in the records of the player's finished games. */
  private static void renameInRecords(Sql sql, String player, String name) throws SQLException {
    sql.update(
        "update games set black_name = ? where black_id = ? and over_at is not null", name, player);
    sql.update(
        "update games set white_name = ? where white_id = ? and over_at is not null", name, player);
  }

  /** Whether the player has come to a game of theirs, or need not since it is over. */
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

  /** The events of a game that exists. */
  public CompletableFuture<List<Event>> events(String id) {
    return database.scan(sql -> GameStore.events(sql, id, 0));
  }

  /** The record of a game that exists. */
  public CompletableFuture<GameRecord> record(String id) {
    return database
        .scan(sql -> store.record(sql, id, Format.SGF))
        .thenApply(sgf -> Entries.game(new String(sgf, UTF_8), Hints.NONE));
  }

  /** Writes every game, the oldest first. It blocks, and reads one game at a time. */
  public void writeSgf(String player, OutputStream file) throws IOException {
    String all = "select id from games where black_id = ? or white_id = ? order by created_at, id";
    for (String id : database.scan(sql -> sql.texts(all, player, player)).join()) {
      file.write(database.scan(sql -> store.record(sql, id, Format.SGF)).join());
    }
  }

  /** The games themselves go out as SGF. */
  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("chat", ChatStore.saidBy(database, player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    leaveAll(sql, player);
    renameInRecords(sql, player, ANONYMOUS);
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
      // Holds the open games' rows, so that none ends under the old name on another node.
      sql.update(
          "update games set version = version where (black_id = ? or white_id = ?) and over_at is null",
          player.id(),
          player.id());
      renameInRecords(sql, player.id(), player.name());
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

package dev.omok.server.lobby;

import dev.omok.core.game.Settings;
import dev.omok.server.feed.Feed;
import dev.omok.server.feed.News;
import dev.omok.server.feed.PendingNews;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.store.StoredEvents;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.PlayerData;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each player's one search, and the ids of those that have ended. */
@Singleton
final class SeekStore implements PlayerData, PendingNews {
  /** Whoever changes a search holds this, so no player gets two games or misses one. */
  static final List<String> POOL = List.of("seeks");

  private static final Duration FORGOTTEN = Duration.ofHours(1);

  /** Searches that fit are paired and leave, so a longer list would be one of odd settings. */
  private static final int MAX_READ = 500;

  /** A search that was cancelled or replaced, with the game that it had found by then. */
  record Ended(@Nullable String gameId) {}

  /** A search that ended because its player did not come to the game that it had found. */
  record Missed(String id, Settings settings, boolean rated) {}

  private final InstantSource wall;

  SeekStore(InstantSource wall) {
    this.wall = wall;
  }

  Optional<Seek> find(Sql sql, String player) throws SQLException {
    return sql.first("select * from seeks where player_id = ?", SeekStore::read, player)
        .filter(seek -> !seek.hasLapsed(wall.millis()));
  }

  Optional<Ended> ended(Sql sql, String player, String id) throws SQLException {
    return sql.first(
        "select game_id from ended_seeks where player_id = ? and id = ?",
        row -> new Ended(row.getString(1)),
        player,
        id);
  }

  /** The searches without a game that were heard of within this time, the oldest first. */
  List<Seek> waiting(Sql sql, Duration within) throws SQLException {
    return sql.list(
        "select * from seeks where game_id is null and seen_at >= ? order by started_at, player_id limit ?",
        SeekStore::read,
        wall.millis() - within.toMillis(),
        MAX_READ);
  }

  /** The other fresh searches for the same kind of game. */
  List<Seek> like(Sql sql, Seek seek) throws SQLException {
    return sql.list(
        """
        select * from seeks
        where game_id is null and seen_at >= ? and settings = ? and rated = ? and player_id <> ?
        order by started_at limit ?
        """,
        SeekStore::read,
        wall.millis() - Seek.FRESH.toMillis(),
        StoredEvents.writeSettings(seek.settings()),
        seek.rated(),
        seek.player(),
        MAX_READ);
  }

  /** Stores a search in place of the player's last one. */
  void replace(Sql sql, Seek seek) throws SQLException {
    Optional<Seek> last = find(sql, seek.player());
    if (last.isPresent()) {
      remember(sql, last.get().player(), last.get().id(), last.get().gameId());
    }
    sql.update("update ended_seeks set missed_settings = null where player_id = ?", seek.player());
    sql.update("delete from seeks where player_id = ?", seek.player());
    sql.update(
        "insert into seeks (player_id, id, settings, rated, polled, rating, started_at, seen_at) values (?, ?, ?, ?, ?, ?, ?, ?)",
        seek.player(),
        seek.id(),
        StoredEvents.writeSettings(seek.settings()),
        seek.rated(),
        seek.polled(),
        seek.rating(),
        seek.startedAt(),
        seek.seenAt());
    Feed.tell(sql, seek.player(), News.SEARCH);
  }

  /** Ends a search for good, whether or not its request has come yet. */
  void end(Sql sql, String player, String id) throws SQLException {
    end(sql, player, id, null);
  }

  /** The same, for a search whose game stands. */
  void end(Sql sql, String player, String id, @Nullable String gameId) throws SQLException {
    remember(sql, player, id, gameId);
    sql.update("delete from seeks where player_id = ? and id = ?", player, id);
    Feed.tell(sql, player, News.SEARCH);
  }

  /** Ends a search so that its player is told, until they cancel it or start another. */
  void miss(Sql sql, Seek seek) throws SQLException {
    end(sql, seek.player(), seek.id());
    sql.update(
        "update ended_seeks set missed_settings = ?, rated = ? where player_id = ? and id = ?",
        StoredEvents.writeSettings(seek.settings()),
        seek.rated(),
        seek.player(),
        seek.id());
  }

  Optional<Missed> missed(Sql sql, String player) throws SQLException {
    return sql.first(
        "select id, missed_settings, rated from ended_seeks where player_id = ? and missed_settings is not null",
        row ->
            new Missed(
                row.getString(1), StoredEvents.readSettings(row.getString(2)), row.getBoolean(3)),
        player);
  }

  void renew(Sql sql, String player) throws SQLException {
    sql.update("update seeks set seen_at = ? where player_id = ?", wall.millis(), player);
  }

  /** Gives the player's search its game, or with null takes that away so that it goes on. */
  void setGame(Sql sql, String player, @Nullable String gameId) throws SQLException {
    sql.update(
        "update seeks set game_id = ?, seen_at = ? where player_id = ?",
        gameId,
        wall.millis(),
        player);
    Feed.tell(sql, player, News.SEARCH);
  }

  int forgetOld(Sql sql) throws SQLException {
    long longAgo = wall.millis() - FORGOTTEN.toMillis();
    return sql.update("delete from seeks where seen_at < ?", longAgo)
        + sql.update("delete from ended_seeks where ended_at < ?", longAgo);
  }

  @Override
  public List<News> pendingFor(Sql sql, String player) throws SQLException {
    boolean pending =
        find(sql, player).filter(Seek::isWaiting).isPresent() || missed(sql, player).isPresent();
    return pending ? List.of(News.SEARCH) : List.of();
  }

  /** A search is forgotten within the hour, so there is nothing to keep. */
  @Override
  public Map<String, Object> export(Sql sql, String player) {
    return Map.of();
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from seeks where player_id = ?", player);
    sql.update("delete from ended_seeks where player_id = ?", player);
    ArrivalStore.erase(sql, player);
  }

  @Override
  public void ban(Sql sql, String player, BanCause cause) throws SQLException {
    unlist(sql, player);
  }

  /** A search that has matched ends too, or it would go on if its game were called off. */
  @Override
  public void unlist(Sql sql, String player) throws SQLException {
    Optional<Seek> seek = find(sql, player);
    if (seek.isPresent()) {
      end(sql, player, seek.get().id(), seek.get().gameId());
    }
  }

  @Override
  public void signOut(Sql sql, String player, boolean everywhere) throws SQLException {
    if (everywhere) {
      unlist(sql, player);
    }
  }

  @Override
  public List<String> keys() {
    return POOL;
  }

  private void remember(Sql sql, String player, String id, @Nullable String gameId)
      throws SQLException {
    sql.update("delete from ended_seeks where player_id = ? and id = ?", player, id);
    sql.update(
        "insert into ended_seeks (player_id, id, game_id, ended_at) values (?, ?, ?, ?)",
        player,
        id,
        gameId,
        wall.millis());
  }

  private static Seek read(ResultSet row) throws SQLException {
    return new Seek(
        row.getString("player_id"),
        row.getString("id"),
        StoredEvents.readSettings(row.getString("settings")),
        row.getBoolean("rated"),
        row.getBoolean("polled"),
        row.getInt("rating"),
        row.getLong("started_at"),
        row.getLong("seen_at"),
        row.getString("game_id"));
  }
}

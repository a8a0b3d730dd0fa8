package dev.omok.server.lobby;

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

/** The searches of quick match. */
@Singleton
final class SearchStore implements PlayerData, PendingNews {
  /** Whoever changes a search holds this, so no player gets two games or misses one. */
  static final List<String> KEYS = List.of("searches");

  /** With the time to notice, the player who did come has lost half a minute at most. */
  private static final Duration ARRIVE_WITHIN = Duration.ofSeconds(25);

  private static final Duration FORGOTTEN_AFTER = Duration.ofHours(1);

  /** Searches that fit are paired at once, so only unusual settings could make a longer list. */
  private static final int MAX_READ = 500;

  private final InstantSource wall;

  SearchStore(InstantSource wall) {
    this.wall = wall;
  }

  /** The player's one search that has not ended. */
  Optional<Search> current(Sql sql, String player) throws SQLException {
    return list(sql, "player_id = ? and state <> 'ended'", player).stream().findFirst();
  }

  Optional<Search> find(Sql sql, String player, String id) throws SQLException {
    return list(sql, "player_id = ? and id = ?", player, id).stream().findFirst();
  }

  /**
   * The waiting searches for other than slow games that were heard of within this time, the oldest
   * first.
   */
  List<Search> waiting(Sql sql, Duration within) throws SQLException {
    return waiting(sql, false, within);
  }

  /** The waiting searches for slow games, the oldest first. */
  List<Search> waitingForDays(Sql sql) throws SQLException {
    return waiting(sql, true, Search.FRESH);
  }

  private List<Search> waiting(Sql sql, boolean slow, Duration within) throws SQLException {
    return list(
        sql,
        "state = 'waiting' and slow = ? and seen_at >= ? order by started_at, player_id limit ?",
        slow,
        wall.millis() - within.toMillis(),
        MAX_READ);
  }

  /** The other players' fresh searches for the same kind of game. */
  List<Search> like(Sql sql, Search search) throws SQLException {
    return list(
        sql,
        "state = 'waiting' and seen_at >= ? and settings = ? and rated = ? and player_id <> ? order by started_at limit ?",
        wall.millis() - Search.FRESH.toMillis(),
        StoredEvents.writeSettings(search.settings()),
        search.rated(),
        search.player(),
        MAX_READ);
  }

  /** The searches whose game may still be called off. */
  List<Search> arriving(Sql sql) throws SQLException {
    return list(sql, "arrival is not null");
  }

  List<Search> arrivingAt(Sql sql, String gameId) throws SQLException {
    return list(sql, "arrival is not null and game_id = ?", gameId);
  }

  /** Stores a waiting search, which ends the player's last one. */
  void start(Sql sql, Search search) throws SQLException {
    sql.update(
        "update searches set state = 'ended', seen_at = ? where player_id = ? and state <> 'ended'",
        wall.millis(),
        search.player());
    sql.update("delete from searches where player_id = ? and id = ?", search.player(), search.id());
    sql.update(
        "insert into searches (player_id, id, state, settings, rated, rating, started_at, seen_at, slow) values (?, ?, 'waiting', ?, ?, ?, ?, ?, ?)",
        search.player(),
        search.id(),
        StoredEvents.writeSettings(search.settings()),
        search.rated(),
        search.rating(),
        search.startedAt(),
        search.seenAt(),
        search.isSlow());
    Feed.tell(sql, search.player(), News.SEARCH);
  }

  void renew(Sql sql, Search search) throws SQLException {
    sql.update(
        "update searches set seen_at = ? where player_id = ? and id = ? and not slow",
        wall.millis(),
        search.player(),
        search.id());
  }

  /**
   * Gives the player's waiting search its game.
   *
   * @param arrival null if nobody need come
   * @param now on the service clock
   */
  void match(Sql sql, String player, String gameId, @Nullable Arrival arrival, long now)
      throws SQLException {
    sql.update(
        "update searches set state = 'matched', game_id = ?, arrival = ?, due_at = ?, seen_at = ? where player_id = ? and state = 'waiting'",
        gameId,
        arrival,
        now + ARRIVE_WITHIN.toMillis(),
        wall.millis(),
        player);
    Feed.tell(sql, player, News.SEARCH);
  }

  /** Says whether the player came. It does nothing, and gives false, unless they were awaited. */
  boolean setArrival(Sql sql, Search search, Arrival arrival) throws SQLException {
    String change =
        "update searches set arrival = ? where player_id = ? and id = ? and game_id = ? and arrival = 'awaited'";
    return search.gameId() != null
        && sql.update(change, arrival, search.player(), search.id(), search.gameId()) > 0;
  }

  /** The game stands, so nobody is awaited any longer. */
  int confirm(Sql sql, String gameId) throws SQLException {
    return sql.update(
        "update searches set arrival = null where arrival is not null and game_id = ?", gameId);
  }

  /** Takes away a game that was called off. A search that has not ended gets the next state. */
  void callOff(Sql sql, Search search, SearchState next) throws SQLException {
    sql.update(
        "update searches set state = ?, game_id = null, arrival = null, seen_at = ? where player_id = ? and id = ?",
        search.state() == SearchState.ENDED ? SearchState.ENDED : next,
        wall.millis(),
        search.player(),
        search.id());
    Feed.tell(sql, search.player(), News.SEARCH);
  }

  /** Ends a search for good, whether or not its request has come yet. */
  void end(Sql sql, String player, String id) throws SQLException {
    sql.update(
        """
        insert into searches (player_id, id, state, seen_at) values (?, ?, 'ended', ?)
        on conflict (player_id, id) do update set state = 'ended', seen_at = excluded.seen_at
        """,
        player,
        id,
        wall.millis());
    Feed.tell(sql, player, News.SEARCH);
  }

  int forgetOld(Sql sql) throws SQLException {
    return sql.update(
        "delete from searches where seen_at < ? and arrival is null",
        wall.millis() - FORGOTTEN_AFTER.toMillis());
  }

  @Override
  public List<News> pendingFor(Sql sql, String player) throws SQLException {
    return current(sql, player).filter(search -> search.state() != SearchState.MATCHED).isPresent()
        ? List.of(News.SEARCH)
        : List.of();
  }

  /** Only a search for a slow game is kept for more than an hour. */
  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return current(sql, player)
        .filter(search -> search.isWaiting() && search.isSlow())
        .map(
            search ->
                Map.<String, Object>of(
                    "search", SearchJson.SearchSettings.of(search.settings(), search.rated())))
        .orElse(Map.of());
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from searches where player_id = ?", player);
  }

  @Override
  public void ban(Sql sql, String player, BanCause cause) throws SQLException {
    unlist(sql, player);
  }

  /** A search that has matched ends too, or it would go on if its game were called off. */
  @Override
  public void unlist(Sql sql, String player) throws SQLException {
    Optional<Search> search = current(sql, player);
    if (search.isPresent()) {
      end(sql, player, search.get().id());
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
    return KEYS;
  }

  private List<Search> list(Sql sql, String where, Object... values) throws SQLException {
    return sql.list("select * from searches where " + where, SearchStore::read, values).stream()
        .filter(search -> !search.hasLapsed(wall.millis()))
        .toList();
  }

  private static Search read(ResultSet row) throws SQLException {
    String settings = row.getString("settings");
    return new Search(
        row.getString("player_id"),
        row.getString("id"),
        Sql.named(row, "state", SearchState.class).orElseThrow(),
        settings == null ? null : StoredEvents.readSettings(settings),
        row.getBoolean("rated"),
        row.getInt("rating"),
        row.getLong("started_at"),
        row.getLong("seen_at"),
        row.getString("game_id"),
        Sql.named(row, "arrival", Arrival.class).orElse(null),
        row.getLong("due_at"));
  }
}

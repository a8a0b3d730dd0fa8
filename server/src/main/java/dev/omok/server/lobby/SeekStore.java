package dev.omok.server.lobby;

import dev.omok.core.game.Game;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.play.GameStore;
import dev.omok.server.play.StoredEvents;
import dev.omok.server.player.PlayerData;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Quick match. Pairing happens under one lock, so no player gets two games or misses one. */
@Singleton
public final class SeekStore implements PlayerData {
  /** A player who has not asked for this long has probably closed the page. */
  public static final Duration FRESH = Duration.ofSeconds(10);

  private static final List<String> POOL = List.of("seeks");
  private static final Duration FORGOTTEN = Duration.ofHours(1);

  /** A player's search, and its game once there is one. */
  public record Seek(Settings settings, Terms terms, @Nullable String gameId) {}

  /** The game to start if a partner is found who is not among the blocked. */
  public record Pairing(String gameId, boolean seekerIsBlack, long now, Set<String> blocked) {}

  private final Database database;
  private final GameStore games;
  private final InstantSource wall;

  public SeekStore(Database database, GameStore games, InstantSource wall) {
    this.database = database;
    this.games = games;
    this.wall = wall;
  }

  /** Starts a search in place of the player's last one. */
  public CompletableFuture<Optional<Seek>> start(String player, Seek seek, Pairing pairing) {
    return database.write(
        POOL,
        sql -> {
          sql.update(
              "delete from seeks where player_id = ? or seen_at < ?",
              player,
              wall.millis() - FORGOTTEN.toMillis());
          sql.update(
              "insert into seeks (player_id, settings, rated, seen_at) values (?, ?, ?, ?)",
              player,
              StoredEvents.writeSettings(seek.settings()),
              seek.terms().rated(),
              wall.millis());
          return Optional.of(pair(sql, player, seek, pairing));
        });
  }

  /** Keeps a search alive. One that had gone quiet may find a partner who came meanwhile. */
  public CompletableFuture<Optional<Seek>> renew(String player, Pairing pairing) {
    return database.write(
        POOL,
        sql -> {
          Optional<Seek> seek = find(sql, player);
          if (seek.isEmpty() || seek.get().gameId() != null) {
            return seek;
          }
          sql.update("update seeks set seen_at = ? where player_id = ?", wall.millis(), player);
          return Optional.of(pair(sql, player, seek.get(), pairing));
        });
  }

  /** Ends a search. What remains is a search that had matched already. */
  public CompletableFuture<Optional<Seek>> cancel(String player) {
    return database.write(
        POOL,
        sql -> {
          sql.update("delete from seeks where player_id = ? and game_id is null", player);
          return find(sql, player);
        });
  }

  /** A search is forgotten within the hour, so there is nothing to keep. */
  @Override
  public Map<String, Object> export(Sql sql, String player) {
    return Map.of();
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from seeks where player_id = ?", player);
  }

  @Override
  public List<String> keys() {
    return POOL;
  }

  private Seek pair(Sql sql, String player, Seek seek, Pairing pairing) throws SQLException {
    Optional<String> partner =
        sql
            .texts(
                """
            select player_id from seeks
            where settings = ? and rated = ? and player_id <> ? and game_id is null and seen_at >= ?
            order by seen_at desc limit ?
            """,
                StoredEvents.writeSettings(seek.settings()),
                seek.terms().rated(),
                player,
                wall.millis() - FRESH.toMillis(),
                pairing.blocked().size() + 1)
            .stream()
            .filter(other -> !pairing.blocked().contains(other))
            .findFirst();
    if (partner.isEmpty()) {
      return seek;
    }
    String black = pairing.seekerIsBlack() ? player : partner.get();
    String white = pairing.seekerIsBlack() ? partner.get() : player;
    games.create(
        sql,
        pairing.gameId(),
        true,
        Game.between(black, white, seek.settings(), seek.terms(), pairing.now()));
    sql.update(
        "update seeks set game_id = ? where player_id in (?, ?)", pairing.gameId(), black, white);
    return new Seek(seek.settings(), seek.terms(), pairing.gameId());
  }

  private static Optional<Seek> find(Sql sql, String player) throws SQLException {
    return sql.first(
        "select settings, game_id, rated from seeks where player_id = ?",
        row ->
            new Seek(
                StoredEvents.readSettings(row.getString(1)),
                new Terms(row.getBoolean(3)),
                row.getString(2)),
        player);
  }
}

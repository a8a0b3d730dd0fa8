package dev.omok.server.player;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Makes the changes in a player's life, and brings each to every feature's {@link PlayerData}. */
@Singleton
public final class Lifecycle {
  /** What one transaction does to a player. */
  @FunctionalInterface
  public interface Change<T> {
    T make(Sql sql, Life life) throws SQLException;
  }

  private interface Hook {
    void run(PlayerData feature) throws SQLException;
  }

  private final Database database;

  /** Looked up on use, since some of them make changes themselves. */
  private final Instance<PlayerData> features;

  private final InstantSource wall;

  Lifecycle(Database database, Instance<PlayerData> features, InstantSource wall) {
    this.database = database;
    this.features = features;
    this.wall = wall;
  }

  /** Runs a transaction that holds the player's lock, every feature's keys, and these. */
  public <T> CompletableFuture<T> change(String player, List<String> keys, Change<T> change) {
    List<String> all =
        Stream.concat(keys.stream(), features.stream().flatMap(one -> one.keys().stream()))
            .toList();
    return database.write(
        PlayerWrites.withLockOn(player, all), sql -> change.make(sql, new Life(sql, player)));
  }

  public CompletableFuture<?> erase(String player) {
    return change(
        player,
        List.of(),
        (sql, life) -> {
          life.erase();
          return player;
        });
  }

  /** All that is stored about a player. */
  public CompletableFuture<Map<String, Object>> export(String player) {
    return database.scan(
        sql -> {
          Map<String, Object> all = new TreeMap<>();
          for (PlayerData feature : features) {
            all.putAll(feature.export(sql, player));
          }
          return all;
        });
  }

  /** One player, inside the transaction that holds their lock. */
  public final class Life {
    private final Sql sql;
    private final String player;

    private Life(Sql sql, String player) {
      this.sql = sql;
      this.player = player;
    }

    /** A time that has passed lifts the ban. */
    public void ban(long until, BanCause cause) throws SQLException {
      SanctionStore.ban(sql, player, until);
      if (until > wall.millis()) {
        tell(feature -> feature.ban(sql, player, cause));
      }
    }

    /** A time that has passed lifts the silence. */
    public void silence(long until) throws SQLException {
      SanctionStore.silence(sql, player, until);
      if (until > wall.millis()) {
        tell(feature -> feature.silence(sql, player));
      }
    }

    public void unlist() throws SQLException {
      tell(feature -> feature.unlist(sql, player));
    }

    public void erase() throws SQLException {
      tell(feature -> feature.erase(sql, player));
    }

    private void tell(Hook hook) throws SQLException {
      for (PlayerData feature : features) {
        hook.run(feature);
      }
    }
  }
}

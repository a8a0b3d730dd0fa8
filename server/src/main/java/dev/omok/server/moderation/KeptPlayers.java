package dev.omok.server.moderation;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.ErasedPlayers;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.SanctionStore;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Keeps who an erased player was while they have a sanction or an open report, and no longer. */
@Singleton
final class KeptPlayers implements PlayerData {
  private static final Duration TIDY_EVERY = Duration.ofMinutes(10);

  private final Database database;
  private final InstantSource wall;

  KeptPlayers(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(TIDY_EVERY, this::forgetUnneeded);
  }

  /** The transaction must hold the player's lock. */
  void forgetIfUnneeded(Sql sql, String player) throws SQLException {
    if (!isNeeded(sql, player)) {
      ErasedPlayers.forget(sql, player);
    }
  }

  CompletableFuture<?> forgetUnneeded() {
    return database
        .scan(this::unneeded)
        .thenCompose(
            players ->
                database.write(
                    players.stream().map(PlayerWrites::lockOn).toList(),
                    sql -> {
                      for (String player : players) {
                        forgetIfUnneeded(sql, player);
                      }
                      return players;
                    }));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("sanctions", SanctionStore.inForce(sql, player, wall.millis()));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    if (isNeeded(sql, player)) {
      ErasedPlayers.keep(sql, player);
    }
  }

  private List<String> unneeded(Sql sql) throws SQLException {
    List<String> unneeded = new ArrayList<>();
    for (String player : ErasedPlayers.kept(sql)) {
      if (!isNeeded(sql, player)) {
        unneeded.add(player);
      }
    }
    return unneeded;
  }

  private boolean isNeeded(Sql sql, String player) throws SQLException {
    return ReportStore.isReported(sql, player)
        || SanctionStore.inForce(sql, player, wall.millis()).any();
  }
}

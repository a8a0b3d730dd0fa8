package dev.omok.server.account;

import dev.omok.server.db.Database;
import dev.omok.server.play.PlayersGames;
import dev.omok.server.player.PlayerData;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** All that is stored about a player, gathered from every feature or erased from each. */
@Singleton
public final class PersonalData {
  private final Database database;
  private final PlayersGames games;
  private final List<PlayerData> shares;

  PersonalData(Database database, PlayersGames games, @All List<PlayerData> shares) {
    this.database = database;
    this.games = games;
    this.shares = shares;
  }

  /** Leaves the player's open games, then erases everything in one transaction. */
  public CompletableFuture<?> erase(String player) {
    List<String> keys = shares.stream().flatMap(share -> share.keys().stream()).toList();
    return games
        .leaveAll(player)
        .thenCompose(
            left ->
                database.write(
                    keys,
                    sql -> {
                      for (PlayerData share : shares) {
                        share.erase(sql, player);
                      }
                      return player;
                    }))
        // Until now they could still begin another.
        .thenCompose(games::leaveAll);
  }

  CompletableFuture<Map<String, Object>> export(String player) {
    return database.scan(
        sql -> {
          Map<String, Object> all = new TreeMap<>();
          for (PlayerData share : shares) {
            all.putAll(share.export(sql, player));
          }
          return all;
        });
  }
}

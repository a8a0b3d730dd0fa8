package dev.omok.server.player;

import dev.omok.server.db.Database;
import dev.omok.server.db.Signal;
import dev.omok.server.db.Sql;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Players, and the hashes of their tokens and transfer codes. */
@Singleton
public final class PlayerStore {
  /** The topic of the signal that the player with its id has a new name. */
  public static final String RENAMED = "renamed";

  private static final String ADD_TOKEN = "insert into tokens (hash, player_id) values (?, ?)";

  private final Database database;
  private final InstantSource wall;

  public PlayerStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  public CompletableFuture<Player> create(Player player, String tokenHash) {
    return database.write(
        sql -> {
          sql.update("insert into players (id, name) values (?, ?)", player.id(), player.name());
          sql.update(ADD_TOKEN, tokenHash, player.id());
          return player;
        });
  }

  public CompletableFuture<Optional<Player>> byToken(String tokenHash) {
    return database.read(
        sql ->
            sql.first(
                "select p.id, p.name from tokens t join players p on p.id = t.player_id where t.hash = ?",
                Player::read,
                tokenHash));
  }

  /** Reads some players inside the caller's transaction, and gives each by its id. */
  public static Function<String, Player> lookUp(Sql sql, Stream<String> ids) throws SQLException {
    Object[] wanted = ids.distinct().toArray();
    Map<String, Player> found = new HashMap<>();
    if (wanted.length > 0) {
      String query =
          "select id, name from players where id in (?" + ", ?".repeat(wanted.length - 1) + ")";
      sql.list(query, Player::read, wanted).forEach(player -> found.put(player.id(), player));
    }
    return id -> found.getOrDefault(id, new Player(id, ""));
  }

  /** Saves a new name, and tells every node. */
  CompletableFuture<Player> rename(Player player) {
    return database.write(
        sql -> {
          sql.update("update players set name = ? where id = ?", player.name(), player.id());
          sql.broadcast(new Signal(RENAMED, player.id(), 0));
          return player;
        });
  }

  /** Saves a transfer code in place of the player's last one. */
  public CompletableFuture<Integer> offerTransfer(
      Player player, String codeHash, Duration validFor) {
    return database.write(
        sql ->
            sql.update(
                """
                insert into transfers (player_id, hash, expires_at) values (?, ?, ?)
                on conflict (player_id) do update set hash = excluded.hash, expires_at = excluded.expires_at
                """,
                player.id(),
                codeHash,
                wall.millis() + validFor.toMillis()));
  }

  /** Uses up a transfer code and gives its player one more token. */
  public CompletableFuture<Optional<Player>> redeemTransfer(String codeHash, String tokenHash) {
    return database.write(
        sql -> {
          Optional<Player> player =
              sql.first(
                  "select p.id, p.name from transfers t join players p on p.id = t.player_id where t.hash = ? and t.expires_at > ?",
                  Player::read,
                  codeHash,
                  wall.millis());
          if (player.isEmpty()
              || sql.update("delete from transfers where hash = ?", codeHash) == 0) {
            return Optional.empty();
          }
          sql.update(ADD_TOKEN, tokenHash, player.get().id());
          return player;
        });
  }
}

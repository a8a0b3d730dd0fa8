package dev.omok.server.store;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Players, and the hashes of their tokens and transfer codes. */
@Singleton
public final class PlayerStore {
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

  /** Saves a new name, tells the other nodes, and gives the open games that show it. */
  public CompletableFuture<List<String>> rename(Player player) {
    return database.write(
        sql -> {
          sql.update("update players set name = ? where id = ?", player.name(), player.id());
          List<String> games =
              sql.list(
                  Summaries.OPEN_GAMES_OF_PLAYER,
                  row -> row.getString(1),
                  player.id(),
                  player.id());
          games.forEach(id -> sql.signal(new Signal(Signal.Part.NAMES, id, 0)));
          return games;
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

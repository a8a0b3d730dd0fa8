package dev.omok.server.player;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The hashes of players' tokens, one for each device, and of their transfer codes. */
@Singleton
public final class SessionStore implements PlayerData {
  /** How long after its last use a token's address can still be barred. */
  public static final Duration ADDRESS_KEPT = Duration.ofDays(30);

  /** A session's id is the start of its token's hash, from which no token can be made. */
  private static final int ID_LENGTH = 16;

  private static final int MAX_SHOWN = 100;

  /** A token that is about to be given out, and where to. */
  public record NewSession(String token, String device, @Nullable String addressHash) {}

  record Holder(Standing standing, long seenAt, @Nullable String addressHash) {}

  @RegisterForReflection
  record Device(String id, String device, Optional<Instant> seenAt, boolean current) {}

  private final Database database;
  private final InstantSource wall;

  public SessionStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  /** Adds a guest or an account with its first token, unless its address is barred. */
  public Player welcome(Sql sql, Player player, NewSession session) throws SQLException {
    Optional<Problem> bar = SanctionStore.bar(sql, session.addressHash(), wall.millis());
    if (bar.isPresent()) {
      throw bar.get();
    }
    return open(sql, PlayerStore.save(sql, player), session);
  }

  public Player open(Sql sql, Player player, NewSession session) throws SQLException {
    sql.update(
        "insert into tokens (hash, player_id, device, seen_at, address_hash) values (?, ?, ?, ?, ?)",
        Secrets.hash(session.token()),
        player.id(),
        session.device(),
        wall.millis(),
        session.addressHash());
    return player;
  }

  /** Signs out every device but the one with this token, and voids a transfer code. */
  public static void closeOthers(Sql sql, String player, String token) throws SQLException {
    sql.update("delete from tokens where player_id = ? and hash <> ?", player, Secrets.hash(token));
    sql.update("delete from transfers where player_id = ?", player);
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  static Optional<Holder> holder(Sql sql, String tokenHash) throws SQLException {
    return sql.first(
        "select p.*, t.seen_at, t.address_hash from tokens t join players p on p.id = t.player_id where t.hash = ?",
        row ->
            new Holder(Standing.read(row), row.getLong("seen_at"), row.getString("address_hash")),
        tokenHash);
  }

  static int noteUse(Sql sql, String tokenHash, @Nullable String addressHash, long now)
      throws SQLException {
    return sql.update(
        "update tokens set seen_at = ?, address_hash = ? where hash = ?",
        now,
        addressHash,
        tokenHash);
  }

  static String idOf(String token) {
    return Secrets.hash(token).substring(0, ID_LENGTH);
  }

  CompletableFuture<Player> welcome(Player guest, NewSession session) {
    return database.write(sql -> welcome(sql, guest, session));
  }

  CompletableFuture<List<Device>> devices(Caller caller) {
    return database.scan(sql -> devices(sql, caller.id(), idOf(caller.token())));
  }

  /** False if the player has no such session. */
  CompletableFuture<Boolean> close(String player, String id) {
    return database.write(
        sql -> {
          sql.broadcast(SocketLogins.lookAgainAt(player));
          return sql.update(
                  "delete from tokens where player_id = ? and substr(hash, 1, ?) = ?",
                  player,
                  ID_LENGTH,
                  id.replace("\0", ""))
              > 0;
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
  public CompletableFuture<Optional<Player>> redeemTransfer(String codeHash, NewSession session) {
    return database.write(
        sql -> {
          List<String> owner =
              sql.texts(
                  "delete from transfers where hash = ? and expires_at > ? returning player_id",
                  codeHash,
                  wall.millis());
          return owner.isEmpty()
              ? Optional.empty()
              : Optional.of(open(sql, PlayerStore.person(sql, owner.get(0)).player(), session));
        });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("sessions", devices(sql, player, ""));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    closeOthers(sql, player, "");
  }

  private static List<Device> devices(Sql sql, String player, String currentId)
      throws SQLException {
    return sql.list(
        "select hash, device, seen_at from tokens where player_id = ? order by coalesce(seen_at, 0) desc, hash limit ?",
        row -> {
          String id = row.getString(1).substring(0, ID_LENGTH);
          Optional<Instant> seenAt =
              Optional.of(row.getLong(3)).filter(time -> time > 0).map(Instant::ofEpochMilli);
          return new Device(id, row.getString(2), seenAt, id.equals(currentId));
        },
        player,
        MAX_SHOWN);
  }
}

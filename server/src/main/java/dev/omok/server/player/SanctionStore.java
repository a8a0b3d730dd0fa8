package dev.omok.server.player;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.work.Chores;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Silences, bans and barred addresses. Each takes effect on open sockets too. */
@Singleton
public final class SanctionStore {
  private static final Duration TIDY_EVERY = Duration.ofMinutes(10);

  private final Database database;
  private final InstantSource wall;

  SanctionStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  public static void silence(Sql sql, String player, long until) throws SQLException {
    sql.update("update players set silenced_until = ? where id = ?", until, player);
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  public static void ban(Sql sql, String player, long until) throws SQLException {
    sql.update("update players set banned_until = ? where id = ?", until, player);
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  /** Keeps guests and new accounts away from the addresses that the player has used lately. */
  public static void barAddresses(Sql sql, String player, long until) throws SQLException {
    sql.update("update barred_addresses set expires_at = ? where player_id = ?", until, player);
    for (String hash :
        sql.texts(
            "select distinct address_hash from tokens where player_id = ? and address_hash is not null",
            player)) {
      sql.update(
          """
          insert into barred_addresses (hash, player_id, expires_at) values (?, ?, ?)
          on conflict (hash) do update set player_id = excluded.player_id, expires_at = excluded.expires_at
          """,
          hash,
          player,
          until);
      sql.broadcast(SocketLogins.lookAgainAt(hash));
    }
    if (sql.texts("select hash from barred_addresses where player_id = ?", player).isEmpty()) {
      throw new Problem(
          409, "no-address", "This player has used no address lately that could be barred.");
    }
  }

  /** What to tell a guest from this address, if it is barred now. */
  static Optional<Problem> bar(Sql sql, @Nullable String addressHash, long now)
      throws SQLException {
    return addressHash == null
        ? Optional.empty()
        : sql.first(
            "select expires_at from barred_addresses where hash = ? and expires_at > ?",
            row ->
                new Problem(
                        403,
                        "barred",
                        "The operator has barred guests from this address. An account can still sign in.")
                    .with("until", Instant.ofEpochMilli(row.getLong(1))),
            addressHash,
            now);
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(TIDY_EVERY, this::forgetOldAddresses);
  }

  CompletableFuture<Integer> forgetOldAddresses() {
    long now = wall.millis();
    return database.write(
        List.of("old addresses"),
        sql ->
            sql.update("delete from barred_addresses where expires_at <= ?", now)
                + sql.update(
                    "update tokens set address_hash = null where address_hash is not null and seen_at < ?",
                    now - SessionStore.ADDRESS_KEPT.toMillis()));
  }
}

package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Chores;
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

  public static Sanctions inForce(Sql sql, String player, long now) throws SQLException {
    return sql.first(
            """
            select silenced_until, banned_until, ban_cause,
                   (select max(expires_at) from barred_addresses where player_id = p.id)
            from players p where id = ?
            """,
            row ->
                new Sanctions(
                    ifAfter(now, row.getLong(1)),
                    ifAfter(now, row.getLong(2)),
                    row.getLong(2) > now
                        ? Sql.named(row, "ban_cause", BanCause.class)
                        : Optional.empty(),
                    ifAfter(now, row.getLong(4))),
            player)
        .orElseThrow();
  }

  static void silence(Sql sql, String player, long until) throws SQLException {
    sql.update("update players set silenced_until = ? where id = ?", until, player);
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  static void ban(Sql sql, String player, long until, BanCause cause) throws SQLException {
    sql.update(
        "update players set banned_until = ?, ban_cause = ? where id = ?", until, cause, player);
    sql.broadcast(SocketLogins.lookAgainAt(player));
  }

  /**
   * Keeps guests and new accounts away from where the player's devices were last used, signed out
   * or not. False if no such address is known.
   */
  public static boolean barAddresses(Sql sql, String player, long until) throws SQLException {
    List<String> hashes =
        sql.texts(
            """
            select address_hash from tokens where player_id = ? and address_hash is not null
            union select hash from past_addresses where player_id = ?
            union select hash from barred_addresses where player_id = ?
            """,
            player,
            player,
            player);
    for (String hash : hashes) {
      sql.update(
          """
          insert into barred_addresses (hash, player_id, expires_at) values (?, ?, ?)
          on conflict (hash, player_id) do update set expires_at = excluded.expires_at
          """,
          hash,
          player,
          until);
      sql.broadcast(SocketLogins.lookAgainAt(hash));
    }
    return !hashes.isEmpty();
  }

  /** What to tell a guest from this address, if it is barred now. */
  static Optional<Refused> bar(Sql sql, @Nullable String addressHash, long now)
      throws SQLException {
    return addressHash == null
        ? Optional.empty()
        : sql.first(
            "select expires_at from barred_addresses where hash = ? and expires_at > ? order by expires_at desc",
            row ->
                Refused.forbidden(
                        "barred",
                        "The operator has barred guests from this address. An account can still sign in.")
                    .with("until", Instant.ofEpochMilli(row.getLong(1))),
            addressHash,
            now);
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(TIDY_EVERY, this::forgetOld);
  }

  CompletableFuture<Integer> forgetOld() {
    long now = wall.millis();
    long longAgo = now - SessionStore.ADDRESS_KEPT.toMillis();
    return database.write(
        List.of("old addresses"),
        sql ->
            sql.update("delete from barred_addresses where expires_at <= ?", now)
                + sql.update("delete from past_addresses where seen_at < ?", longAgo)
                + sql.update(
                    "update tokens set address_hash = null where address_hash is not null and seen_at < ?",
                    longAgo)
                + HeldNames.forgetOld(sql, now));
  }

  private static Optional<Instant> ifAfter(long now, long until) {
    return until > now ? Optional.of(Instant.ofEpochMilli(until)) : Optional.empty();
  }
}

package dev.omok.server.account;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.SessionStore;
import dev.omok.server.player.SessionStore.NewSession;
import dev.omok.server.player.SocketLogins;
import dev.omok.server.player.Standing;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The hashes of accounts' passwords and recovery codes. */
@Singleton
final class AccountStore implements PlayerData {
  record Hashes(String password, String recoveryCode) {}

  record Account(Player player, Hashes hashes) {}

  private final Database database;
  private final SessionStore sessions;
  private final InstantSource wall;

  AccountStore(Database database, SessionStore sessions, InstantSource wall) {
    this.database = database;
    this.sessions = sessions;
    this.wall = wall;
  }

  static Problem alreadyAccount() {
    return new Problem(
        409, "already-account", "This player has an account already. Sign in to it.");
  }

  CompletableFuture<Optional<Account>> find(String username) {
    return database.scan(
        sql -> {
          Player player = PlayerStore.byUsername(sql, username).map(Standing::player).orElse(null);
          return player == null
              ? Optional.empty()
              : hashes(sql, player.id()).map(hashes -> new Account(player, hashes));
        });
  }

  /**
   * Makes a new player with the session, or with none turns the guest of that id into the account.
   */
  CompletableFuture<Player> create(Account account, Optional<NewSession> session) {
    Player player = account.player();
    return database.write(
        List.of(PlayerStore.lockOn(player.name()), lockOn(player)),
        sql -> {
          if (session.isPresent()) {
            sessions.welcome(sql, player, session.get());
          } else if (PlayerStore.person(sql, player.id()).player().hasAccount()) {
            throw alreadyAccount();
          } else {
            PlayerStore.save(sql, player);
            sql.broadcast(SocketLogins.lookAgainAt(player.id()));
          }
          sql.update(
              "insert into accounts (player_id, password_hash, recovery_hash, created_at) values (?, ?, ?, ?)",
              player.id(),
              account.hashes().password(),
              account.hashes().recoveryCode(),
              wall.millis());
          return player;
        });
  }

  CompletableFuture<Player> signIn(Account checked, NewSession session) {
    return whileUnchanged(checked, sql -> sessions.open(sql, checked.player(), session));
  }

  /** Stores new secrets, and signs out every device but the one with this token. */
  CompletableFuture<Player> reset(
      Account checked, Hashes next, String token, Optional<NewSession> session) {
    Player player = checked.player();
    return whileUnchanged(
        checked,
        sql -> {
          sql.update(
              "update accounts set password_hash = ?, recovery_hash = ? where player_id = ?",
              next.password(),
              next.recoveryCode(),
              player.id());
          SessionStore.closeOthers(sql, player.id(), token);
          return session.isPresent() ? sessions.open(sql, player, session.get()) : player;
        });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "signedUpAt",
        sql.first(
            "select created_at from accounts where player_id = ?",
            row -> Instant.ofEpochMilli(row.getLong(1)),
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from accounts where player_id = ?", player);
  }

  /** A secret that was right when its check began must not outlive a change made meanwhile. */
  private CompletableFuture<Player> whileUnchanged(Account checked, Sql.Work<Player> work) {
    return database.write(
        List.of(lockOn(checked.player())),
        sql -> {
          if (!hashes(sql, checked.player().id()).equals(Optional.of(checked.hashes()))) {
            throw new Problem(
                409, "conflict", "The password has just been changed. Sign in with the new one.");
          }
          return work.run(sql);
        });
  }

  private static Optional<Hashes> hashes(Sql sql, String player) throws SQLException {
    return sql.first(
        "select password_hash, recovery_hash from accounts where player_id = ?",
        row -> new Hashes(row.getString(1), row.getString(2)),
        player);
  }

  private static String lockOn(Player player) {
    return "account " + player.id();
  }
}

package dev.omok.server.account;

import dev.omok.server.feed.Feed;
import dev.omok.server.feed.News;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.HeldNames;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.SessionStore;
import dev.omok.server.player.SessionStore.NewSession;
import dev.omok.server.player.Standing;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hashes of accounts' passwords and recovery codes. */
@Singleton
final class AccountStore implements PlayerData {
  /**
   * @param spentCode the recovery code that set this password, if one did
   */
  record Hashes(String password, String recoveryCode, @Nullable String spentCode) {}

  record Account(Player player, Hashes hashes) {}

  private final Database database;
  private final Lifecycle lifecycle;
  private final PlayerWrites writes;
  private final SessionStore sessions;
  private final InstantSource wall;

  AccountStore(
      Database database,
      Lifecycle lifecycle,
      PlayerWrites writes,
      SessionStore sessions,
      InstantSource wall) {
    this.database = database;
    this.lifecycle = lifecycle;
    this.writes = writes;
    this.sessions = sessions;
    this.wall = wall;
  }

  static Refused alreadyAccount() {
    return Refused.conflict(
        "already-account", "This player has an account already. Sign in to it.");
  }

  /** By its username, or by the one that the operator took away. */
  Optional<Account> find(String username) {
    return database
        .<Optional<Account>>read(
            sql -> {
              Player player =
                  PlayerStore.byKnownName(sql, username).map(Standing::player).orElse(null);
              return player == null
                  ? Optional.empty()
                  : hashes(sql, player.id()).map(hashes -> new Account(player, hashes));
            })
        .join();
  }

  /**
   * With a session, this makes a new player. Without one, the guest of that id becomes the account.
   */
  Player create(Account account, Optional<NewSession> session) {
    Player player = account.player();
    return lifecycle
        .change(
            player.id(),
            HeldNames.locksOn(player.name()),
            (sql, life) -> {
              if (session.isPresent()) {
                sessions.welcome(sql, player, session.get());
              } else if (life.inGoodStanding().hasAccount()) {
                throw alreadyAccount();
              } else {
                life.rename(player);
              }
              sql.update(
                  "insert into accounts (player_id, password_hash, recovery_hash, created_at) values (?, ?, ?, ?)",
                  player.id(),
                  account.hashes().password(),
                  account.hashes().recoveryCode(),
                  wall.millis());
              return player;
            })
        .join();
  }

  Player signIn(Account checked, NewSession session) {
    return writes
        .evenIfBanned(
            checked.player().id(),
            List.of(),
            sql -> sessions.open(sql, unchanged(sql, checked), session))
        .join();
  }

  /** Stores new secrets, and signs out every device but the one with this session, new or not. */
  Player reset(Account checked, Hashes next, String kept, Optional<NewSession> session) {
    return lifecycle
        .change(
            checked.player().id(),
            List.of(),
            (sql, life) -> {
              Player player = unchanged(sql, checked);
              sql.update(
                  "update accounts set password_hash = ?, recovery_hash = ?, spent_recovery_hash = ? where player_id = ?",
                  next.password(),
                  next.recoveryCode(),
                  next.spentCode(),
                  player.id());
              if (session.isPresent()) {
                sessions.open(sql, player, session.get());
              }
              life.signOut(other -> !other.equals(kept));
              SessionStore.voidTransfer(sql, player.id());
              return player;
            })
        .join();
  }

  /** The player's open pages tell them of a name that they did not choose. */
  @Override
  public void rename(Sql sql, Player player, boolean imposed) {
    if (imposed) {
      Feed.tell(sql, player.id(), News.RENAMED);
    }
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

  /** Refuses if the password or the recovery code has changed since it was checked. */
  private static Player unchanged(Sql sql, Account checked) throws SQLException {
    String id = checked.player().id();
    if (!hashes(sql, id).equals(Optional.of(checked.hashes()))) {
      throw Refused.conflict(
          "conflict", "The password has just been changed. Sign in with the new one.");
    }
    return PlayerStore.person(sql, id).player();
  }

  private static Optional<Hashes> hashes(Sql sql, String player) throws SQLException {
    return sql.first(
        "select password_hash, recovery_hash, spent_recovery_hash from accounts where player_id = ?",
        row -> new Hashes(row.getString(1), row.getString(2), row.getString(3)),
        player);
  }
}

package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that others cannot take or imitate: each account's own, and those that the operator has
 * taken away. Whoever gives out a name holds {@link #locksOn} it.
 */
@Singleton
public final class HeldNames {
  /** How long a name that was taken away stays out of everybody's reach. */
  public static final Duration TAKEN_FOR = Duration.ofDays(365);

  private static final int ADDED_AT_ONCE = 500;

  private final Database database;

  HeldNames(Database database) {
    this.database = database;
  }

  public static List<String> locksOn(String name) {
    return Stream.of(PlayerNames.skeleton(name), PlayerNames.foldedSkeleton(name))
        .map(skeleton -> "name " + skeleton)
        .toList();
  }

  /**
   * Refuses a name that looks like another account's, or like one that was taken away from anybody
   * after this time.
   */
  static void checkFree(Sql sql, Player player, long takenAfter) throws SQLException {
    String skeleton = Secrets.hash(PlayerNames.skeleton(player.name()));
    String folded = Secrets.hash(PlayerNames.foldedSkeleton(player.name()));
    List<String> holders =
        sql.texts(
            """
            select player_id from held_names
            where (skeleton in (?, ?) or folded_skeleton in (?, ?))
              and (taken_at is null and player_id <> ? or taken_at > ?)
            """,
            skeleton,
            folded,
            skeleton,
            folded,
            player.id(),
            takenAfter);
    if (!holders.isEmpty()) {
      throw player.hasAccount()
          ? Refused.conflict(
              "username-taken",
              "This username is taken, or looks like one that is. Choose another.")
          : Refused.conflict(
              "name-taken", "This name is taken, or looks like one that is. Choose another.");
    }
  }

  /** Holds an account's name. */
  static void hold(Sql sql, Player account) throws SQLException {
    put(sql, account, null);
  }

  static void takeAway(Sql sql, Player player, long now) throws SQLException {
    put(sql, player, now);
  }

  /** Frees the name of an account that has been erased. */
  static void release(Sql sql, String player) throws SQLException {
    sql.update("delete from held_names where player_id = ? and taken_at is null", player);
  }

  /** The account that last had this name until the operator took it away. */
  static Optional<Standing> formerHolder(Sql sql, String name) throws SQLException {
    return sql.first(
        """
        select p.* from held_names n join players p on p.id = n.player_id
        where n.name_hash = ? and n.taken_at is not null and p.name_key is not null
        order by n.taken_at desc limit 1
        """,
        Standing::read,
        Secrets.hash(PlayerNames.key(name)));
  }

  /** An account's former name stays, since its owner may know no other to sign in with. */
  static int forgetOld(Sql sql, long now) throws SQLException {
    return sql.update(
        """
        delete from held_names where taken_at < ?
          and not exists (select 1 from players p where p.id = player_id and p.name_key is not null)
        """,
        now - TAKEN_FOR.toMillis());
  }

  void start(@Observes StartupEvent event) {
    holdOlderNames();
  }

  /** Holds the names of accounts from earlier releases. If two look alike, both stay. */
  void holdOlderNames() {
    boolean more = true;
    while (more) {
      more = database.write(List.of("older names"), HeldNames::holdSomeOlderNames).join();
    }
  }

  private static boolean holdSomeOlderNames(Sql sql) throws SQLException {
    List<Player> accounts =
        sql.list(
            """
            select * from players p where name_key is not null
              and not exists (select 1 from held_names n where n.player_id = p.id and n.taken_at is null)
            limit ?
            """,
            Player::read,
            ADDED_AT_ONCE);
    for (Player account : accounts) {
      hold(sql, account);
      String key = PlayerNames.key(account.name());
      sql.update(
          "update players set name_key = ? where id = ? and not exists (select 1 from players where name_key = ?)",
          key,
          account.id(),
          key);
    }
    return accounts.size() == ADDED_AT_ONCE;
  }

  private static void put(Sql sql, Player player, @Nullable Long takenAt) throws SQLException {
    sql.update(
        """
        insert into held_names (player_id, name_hash, skeleton, folded_skeleton, taken_at)
        values (?, ?, ?, ?, ?)
        on conflict (player_id, name_hash) do update set skeleton = excluded.skeleton, taken_at = excluded.taken_at
        """,
        player.id(),
        Secrets.hash(PlayerNames.key(player.name())),
        Secrets.hash(PlayerNames.skeleton(player.name())),
        Secrets.hash(PlayerNames.foldedSkeleton(player.name())),
        takenAt);
  }
}

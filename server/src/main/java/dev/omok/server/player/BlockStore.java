package dev.omok.server.player;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who has blocked whom. A block works both ways, and only its maker sees it. */
@Singleton
public final class BlockStore implements PlayerData {
  /** They are read with every token. */
  static final int MAX_BLOCKS = 200;

  private final Database database;

  private final Lifecycle lifecycle;
  private final PlayerWrites writes;

  BlockStore(Database database, Lifecycle lifecycle, PlayerWrites writes) {
    this.database = database;
    this.lifecycle = lifecycle;
    this.writes = writes;
  }

  /** The players whom this one blocks or is blocked by. */
  public static Set<String> eitherWay(Sql sql, String player) throws SQLException {
    return Set.copyOf(
        sql.texts(
            "select blocked_id from blocks where player_id = ? union all select player_id from blocks where blocked_id = ?",
            player,
            player));
  }

  /** Refuses if either blocks the other. It stays so while the lock of either is held. */
  public static void checkMayMeet(Sql sql, String player, String other) throws SQLException {
    if (eitherWay(sql, player).contains(other)) {
      throw blocked();
    }
  }

  static Refused blocked() {
    return Refused.forbidden("blocked", "One of you has blocked the other.");
  }

  List<Player> of(String player) {
    return database.scan(sql -> of(sql, player)).join();
  }

  void block(String player, String other) {
    lifecycle
        .change(
            player,
            List.of(PlayerWrites.lockOn(other)),
            (sql, life) -> {
              life.inGoodStanding();
              life.block(PlayerStore.person(sql, other).player().id());
              return true;
            })
        .join();
  }

  void unblock(String player, String other) {
    writes
        .write(player, sql -> remove(sql, player, PlayerStore.person(sql, other).player().id()))
        .join();
  }

  static void add(Sql sql, String player, String other) throws SQLException {
    remove(sql, player, other);
    if (ids(sql, player).size() >= MAX_BLOCKS) {
      throw Refused.overLimit(
              "too-many-blocks", "You block " + MAX_BLOCKS + " players. Unblock one first.")
          .with("limit", MAX_BLOCKS);
    }
    sql.update("insert into blocks (player_id, blocked_id) values (?, ?)", player, other);
  }

  private static boolean remove(Sql sql, String player, String other) throws SQLException {
    sql.broadcast(SocketLogins.lookAgainAt(player));
    sql.broadcast(SocketLogins.lookAgainAt(other));
    return sql.update("delete from blocks where player_id = ? and blocked_id = ?", player, other)
        > 0;
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("blocks", of(sql, player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from blocks where player_id = ? or blocked_id = ?", player, player);
  }

  private static List<Player> of(Sql sql, String player) throws SQLException {
    List<String> ids = ids(sql, player);
    return ids.stream().map(PlayerStore.lookUp(sql, ids.stream())).toList();
  }

  private static List<String> ids(Sql sql, String player) throws SQLException {
    return sql.texts(
        "select blocked_id from blocks where player_id = ? order by blocked_id", player);
  }
}

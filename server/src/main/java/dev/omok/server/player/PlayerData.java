package dev.omok.server.player;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * A feature's share of what is stored about a player, and what becomes of it in the player's life.
 * Every bean of this type is asked, the highest {@code @Priority} first. All features hear of a
 * change in one transaction of {@link Lifecycle}, which holds the player's lock.
 */
public interface PlayerData {
  /** Members of the player's JSON export. */
  Map<String, Object> export(Sql sql, String player) throws SQLException;

  void erase(Sql sql, String player) throws SQLException;

  /** A ban has begun, or has been given a new term. Nobody may be left waiting for the player. */
  default void ban(Sql sql, String player, BanCause cause) throws SQLException {}

  /** A silence has begun, or has been given a new term. */
  default void silence(Sql sql, String player) throws SQLException {}

  /** The operator takes what the player has listed out of the public lists. */
  default void unlist(Sql sql, String player) throws SQLException {}

  default void block(Sql sql, String player, String blocked) throws SQLException {}

  /**
   * The player has a new name, which is stored already.
   *
   * @param imposed whether the operator took the old one away, so that it must show nowhere
   */
  default void rename(Sql sql, Player player, boolean imposed) throws SQLException {}

  /**
   * One or more of the player's devices have been signed out.
   *
   * @param everywhere whether none is left
   */
  default void signOut(Sql sql, String player, boolean everywhere) throws SQLException {}

  /** The feature's own keys, which the transaction holds besides the player's lock. */
  default List<String> keys() {
    return List.of();
  }
}

package dev.omok.server.player;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.List;

/**
 * What the operator may still need of an erased player: their name, their sanctions and the
 * addresses that could be barred. Unless it is kept, it goes with the erasure.
 */
public final class ErasedPlayers {
  private ErasedPlayers() {}

  /** Call this while the player is being erased. */
  public static void keep(Sql sql, String player) throws SQLException {
    sql.update("update players set kept_name = name where id = ? and name <> ''", player);
  }

  public static List<String> kept(Sql sql) throws SQLException {
    return sql.texts("select id from players where kept_name is not null");
  }

  /** Forgets what was kept of the player, if anything. */
  public static void forget(Sql sql, String player) throws SQLException {
    sql.update("update players set kept_name = null where id = ?", player);
    forgetUnlessKept(sql, player);
  }

  static void forgetUnlessKept(Sql sql, String player) throws SQLException {
    String clear =
        """
        update players set silenced_until = 0, banned_until = 0, ban_cause = null
        where id = ? and name = '' and kept_name is null
        """;
    if (sql.update(clear, player) > 0) {
      HeldNames.release(sql, player);
      sql.update("delete from past_addresses where player_id = ?", player);
      sql.update("delete from barred_addresses where player_id = ?", player);
    }
  }
}

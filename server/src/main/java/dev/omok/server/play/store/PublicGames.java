package dev.omok.server.play.store;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;

/**
 * Who may see a game. Its id is the key to it, so an answer to a stranger may hold the id only of a
 * public game: one that was listed, or a rated one that has both of its players.
 */
public final class PublicGames {
  /** The condition on a row of {@code games}. Its first half is that of two partial indexes. */
  static final String CONDITION =
      "(listed or rated) and (listed or black_id is not null and white_id is not null)";

  private PublicGames() {}

  public static boolean includes(Sql sql, String id) throws SQLException {
    return !sql.texts("select id from games where id = ? and " + CONDITION, id).isEmpty();
  }
}

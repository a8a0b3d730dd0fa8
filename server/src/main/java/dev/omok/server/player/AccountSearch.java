package dev.omok.server.player;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.List;

/** Finds accounts by a part of their name, however it is cased or composed. */
public final class AccountSearch {
  private AccountSearch() {}

  /**
   * Names that start with the part come first, and then short ones. Banned players are left out.
   */
  public static List<Player> find(Sql sql, String part, long now, int limit) throws SQLException {
    String literal = PlayerNames.key(part).replaceAll("[!%_]", "!$0");
    if (literal.isEmpty()) {
      return List.of();
    }
    return sql.list(
        """
        select * from players where name_key is not null and name_key like ? escape '!' and banned_until <= ?
        order by case when name_key like ? escape '!' then 0 else 1 end, length(name_key), name_key limit ?
        """,
        Player::read,
        "%" + literal + "%",
        now,
        literal + "%",
        limit);
  }
}

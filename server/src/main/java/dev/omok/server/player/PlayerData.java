package dev.omok.server.player;

import dev.omok.server.db.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** A feature's share of what is stored about a player. Every bean of this type is asked. */
public interface PlayerData {
  /** Members of the player's JSON export. */
  Map<String, Object> export(Sql sql, String player) throws SQLException;

  /** Runs in one transaction with every other feature's. */
  void erase(Sql sql, String player) throws SQLException;

  /** The keys that erasing must hold. */
  default List<String> keys() {
    return List.of();
  }
}

package dev.omok.server.player;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;

/** A feature's rows that name players without a foreign key. Every bean of this type is asked. */
public interface Belongings {
  boolean anyOf(Sql sql, String player) throws SQLException;
}

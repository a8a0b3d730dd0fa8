package dev.omok.server.platform.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** What the schema says about which tables refer to which. */
public final class ForeignKeys {
  /** A column that refers to another table's key. */
  public record Column(String table, String name) {}

  private ForeignKeys() {}

  public static List<Column> to(Sql sql, String table) throws SQLException {
    List<Column> columns = new ArrayList<>();
    try (ResultSet keys =
        sql.connection().getMetaData().getExportedKeys(null, sql.connection().getSchema(), table)) {
      while (keys.next()) {
        columns.add(new Column(keys.getString("FKTABLE_NAME"), keys.getString("FKCOLUMN_NAME")));
      }
    }
    return columns;
  }
}

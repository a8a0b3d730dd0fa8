package dev.omok.server.player;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.TreeSet;

/** Looks straight into a running server's database. */
record StoredRows(Connection connection) implements AutoCloseable {
  StoredRows(String url) throws SQLException {
    this(DriverManager.getConnection(url));
  }

  Set<String> tables() throws SQLException {
    Set<String> tables = new TreeSet<>();
    try (ResultSet rows =
        connection
            .getMetaData()
            .getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
      while (rows.next()) {
        tables.add(rows.getString("TABLE_NAME"));
      }
    }
    return tables;
  }

  /** The tables that have this text anywhere in a row. */
  Set<String> tablesWith(String text) throws SQLException {
    Set<String> found = new TreeSet<>();
    for (String table : tables()) {
      try (Statement query = connection.createStatement();
          ResultSet rows = query.executeQuery("select * from " + table)) {
        while (rows.next()) {
          for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            if (String.valueOf(rows.getString(column)).contains(text)) {
              found.add(table);
            }
          }
        }
      }
    }
    return found;
  }

  /** Whether there is a row such as "studies where player_id = ?". */
  boolean has(String rows, String player) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement("select 1 from " + rows)) {
      query.setString(1, player);
      try (ResultSet found = query.executeQuery()) {
        return found.next();
      }
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}

package dev.omok.server.platform.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies every table of a SQLite database into a PostgreSQL one of the same schema. */
public final class DatabaseCopy {
  private static final int ROWS_PER_TRIP = 1000;

  private record Column(String name, int type) {
    /** In the form that PostgreSQL gives, whichever database the row is from. */
    @Nullable Object read(ResultSet row) throws SQLException {
      Object value =
          switch (type) {
            case Types.BIT, Types.BOOLEAN -> row.getBoolean(name);
            case Types.INTEGER, Types.BIGINT -> row.getLong(name);
            case Types.DOUBLE -> row.getDouble(name);
            default -> row.getString(name);
          };
      return row.getObject(name) == null ? null : value;
    }
  }

  /** The number of rows, and a sum of their hashes that does not depend on their order. */
  private record Digest(long rows, long sum) {}

  private final Connection from;
  private final Connection to;

  public DatabaseCopy(Connection sqlite, Connection postgres) {
    from = sqlite;
    to = postgres;
  }

  /**
   * Copies in one transaction, which commits only if every table reads back the same.
   *
   * @param check runs once the tables are locked, and throws to refuse the target
   * @return the number of rows of each table
   */
  public Map<String, Long> run(Runnable check) throws SQLException {
    // In the order of their creation, a table follows those that it refers to.
    List<String> tables = new ArrayList<>();
    try (Statement statement = from.createStatement();
        ResultSet names =
            statement.executeQuery(
                "select name from sqlite_master where type = 'table' and name not like 'flyway%' and name not like 'sqlite%' order by rowid")) {
      while (names.next()) {
        tables.add(names.getString(1));
      }
    }
    to.setAutoCommit(false);
    try (Statement statement = to.createStatement()) {
      statement.execute("lock table " + String.join(", ", tables) + " in exclusive mode");
      check.run();
      statement.execute("truncate " + String.join(", ", tables));
      Map<String, Long> counts = new LinkedHashMap<>();
      for (String table : tables) {
        counts.put(table, copy(table));
      }
      statement.execute("analyze");
      to.commit();
      return counts;
    } finally {
      to.rollback();
    }
  }

  private long copy(String table) throws SQLException {
    List<Column> columns = columns(table);
    String names = columns.stream().map(Column::name).collect(Collectors.joining(", "));
    String command =
        "insert into %s (%s) values (?%s)"
            .formatted(table, names, ", ?".repeat(columns.size() - 1));
    try (Statement select = from.createStatement();
        ResultSet rows = select.executeQuery("select * from " + table);
        PreparedStatement insert = to.prepareStatement(command)) {
      for (long count = 1; rows.next(); count++) {
        for (int i = 0; i < columns.size(); i++) {
          insert.setObject(i + 1, columns.get(i).read(rows), columns.get(i).type());
        }
        insert.addBatch();
        if (count % ROWS_PER_TRIP == 0) {
          insert.executeBatch();
        }
      }
      insert.executeBatch();
    }
    Digest original = digest(from, table, columns);
    if (!original.equals(digest(to, table, columns))) {
      throw new SQLException("The copy of the table " + table + " differs from the original");
    }
    return original.rows();
  }

  private List<Column> columns(String table) throws SQLException {
    try (Statement select = to.createStatement();
        ResultSet none = select.executeQuery("select * from " + table + " limit 0")) {
      ResultSetMetaData shape = none.getMetaData();
      List<Column> columns = new ArrayList<>();
      for (int i = 1; i <= shape.getColumnCount(); i++) {
        columns.add(new Column(shape.getColumnName(i), shape.getColumnType(i)));
      }
      return columns;
    }
  }

  private static Digest digest(Connection database, String table, List<Column> columns)
      throws SQLException {
    try (Statement select = database.createStatement()) {
      select.setFetchSize(ROWS_PER_TRIP);
      ResultSet rows = select.executeQuery("select * from " + table);
      Digest digest = new Digest(0, 0);
      while (rows.next()) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Column column : columns) {
          values.add(column.read(rows));
        }
        long hash =
            UUID.nameUUIDFromBytes(values.toString().getBytes(UTF_8)).getMostSignificantBits();
        digest = new Digest(digest.rows() + 1, digest.sum() + hash);
      }
      return digest;
    }
  }
}

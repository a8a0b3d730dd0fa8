package dev.omok.load;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * The database under the server, as the driver sees it for itself: a scratch SQLite, or PostgreSQL.
 */
final class Store implements AutoCloseable {
  private final Path folder = Files.createTempDirectory(Path.of("tools/load/target"), "data");
  private final @Nullable String postgres;

  Store(@Nullable String postgres) throws IOException {
    this.postgres = postgres;
  }

  Map<String, String> settings() {
    return postgres == null
        ? Map.of("OMOK_DATA_DIR", folder.toString())
        : Map.of("OMOK_DB_URL", postgres);
  }

  /** Runs commands on the server's database. PostgreSQL then tidies up, as it would by itself. */
  void execute(List<String> commands) throws SQLException {
    try (Connection connection = connect("omok.db");
        Statement statement = connection.createStatement()) {
      for (String command : commands) {
        statement.execute(command);
      }
      if (postgres != null) {
        statement.execute("vacuum analyze");
      }
    }
  }

  /** The database's size, without its log. */
  long bytes() throws SQLException {
    String query =
        postgres == null
            ? "select page_count * page_size from pragma_page_count, pragma_page_size"
            : "select pg_database_size(current_database())";
    try (Connection connection = connect("omok.db");
        Statement statement = connection.createStatement();
        ResultSet size = statement.executeQuery(query)) {
      size.next();
      return size.getLong(1);
    }
  }

  /** The baseline: one small row and one synced commit at a time, as fast as they go. */
  Sample commitOneAtATime(Duration time) throws SQLException {
    try (Connection connection = connect("baseline.db");
        Statement statement = connection.createStatement()) {
      if (postgres == null) {
        statement.execute("pragma journal_mode = wal");
        statement.execute("pragma synchronous = full");
      }
      statement.execute("create table load_baseline (id integer primary key, event text)");
      try (PreparedStatement insert =
          connection.prepareStatement(
              "insert into load_baseline values (?, 'a move of about the length that the server stores')")) {
        return repeat(insert, time);
      } finally {
        statement.execute("drop table load_baseline");
      }
    }
  }

  /** Says what became of the moves that players were told of, and whether all is well. */
  boolean reportMissing(Map<String, Integer> told, List<String> faults) throws SQLException {
    long missing = missing(told);
    System.out.printf(
        "after kill -9: %,d moves confirmed, %d missing from the store, %d faults%n",
        told.values().stream().mapToLong(Integer::longValue).sum(), missing, faults.size());
    faults.stream().distinct().limit(5).forEach(System.out::println);
    return missing == 0 && faults.isEmpty();
  }

  /** How many rows a query without its "select" has. */
  long count(String from) throws SQLException {
    try (Connection connection = connect("omok.db");
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery("select count(*) " + from)) {
      row.next();
      return row.getLong(1);
    }
  }

  /** How many of the moves that players were told of are missing from the database, or differ. */
  long missing(Map<String, Integer> told) throws SQLException {
    Map<String, Integer> seen = new HashMap<>();
    long found = 0;
    try (Connection connection = connect("omok.db");
        Statement statement = connection.createStatement();
        ResultSet rows =
            statement.executeQuery("select game_id, event from events order by game_id, version")) {
      while (rows.next()) {
        JsonObject event = new JsonObject(rows.getString(2));
        if (event.getString("type").equals("moved")) {
          int ply = seen.merge(rows.getString(1), 1, Integer::sum);
          boolean same =
              event.getInteger("row") == Match.row(ply)
                  && event.getInteger("col") == Match.column(ply);
          found += same && ply <= told.getOrDefault(rows.getString(1), 0) ? 1 : 0;
        }
      }
    }
    return told.values().stream().mapToLong(Integer::longValue).sum() - found;
  }

  private static Sample repeat(PreparedStatement insert, Duration time) throws SQLException {
    Histogram micros = new Histogram(3);
    long start = System.nanoTime();
    long now = start;
    for (int id = 0; now - start < time.toNanos(); id++) {
      long before = now;
      insert.setInt(1, id);
      insert.executeUpdate();
      now = System.nanoTime();
      micros.recordValue(TimeUnit.NANOSECONDS.toMicros(now - before));
    }
    return new Sample(micros, Duration.ofNanos(now - start), Duration.ZERO);
  }

  private Connection connect(String sqliteFile) throws SQLException {
    return DriverManager.getConnection(
        postgres != null ? postgres : "jdbc:sqlite:" + folder.resolve(sqliteFile));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}

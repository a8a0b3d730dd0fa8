package dev.omok.server.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.sql.DataSource;

/** The little that differs between the two databases. */
public enum Dialect {
  /** One node, whose one writing thread needs no locks. */
  SQLITE(
      "pragma busy_timeout = 3000",
      "pragma journal_mode = wal",
      "pragma synchronous = full",
      "pragma fullfsync = on",
      // Some 200 MB, in case the Checkpointer falls behind.
      "pragma wal_autocheckpoint = 50000",
      "pragma foreign_keys = on"),
  /** Any number of nodes. A stronger setting of the server's, such as remote_apply, is kept. */
  POSTGRESQL(
      "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
      "set lock_timeout = '3s'",
      // A node that froze in mid-commit must not hold the others' games.
      "set idle_in_transaction_session_timeout = '5s'");

  private static final int ANSWER_WITHIN_MS = 10_000;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> setUp;

  Dialect(String... setUp) {
    this.setUp = List.of(setUp);
  }

  Connection connect(DataSource source) throws SQLException {
    Connection connection = source.getConnection();
    // Set here and not on the data source, since a migration may rightly take far longer.
    if (this == POSTGRESQL && !connection.isClosed() && connection.getNetworkTimeout() == 0) {
      connection.setNetworkTimeout(Runnable::run, ANSWER_WITHIN_MS);
    }
    return connection;
  }

  void prepareToWrite(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String command : setUp) {
        statement.execute(command);
      }
    }
  }
}

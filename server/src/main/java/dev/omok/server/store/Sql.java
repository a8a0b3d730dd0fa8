package dev.omok.server.store;

import dev.omok.core.board.Named;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One thread's connection. It opens on first use, and again after {@link #close}. */
final class Sql implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Sql.class);

  /** Any number that no other program on the database locks: "omok" in ASCII. */
  private static final long CLUSTER_LOCK = 0x6f6d6f6bL;

  /** Something to do with a connection. */
  @FunctionalInterface
  interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  /** Reads the current row. */
  @FunctionalInterface
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final DataSource source;
  private final Dialect dialect;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private final List<Signal> signals = new ArrayList<>();
  private @Nullable Connection connection;

  Sql(DataSource source, Dialect dialect) {
    this.source = source;
    this.dialect = dialect;
  }

  Connection connection() throws SQLException {
    if (connection == null) {
      connection = dialect.connect(source);
    }
    return connection;
  }

  /** Starts a transaction that will write. */
  Connection begin() throws SQLException {
    connection().setAutoCommit(false);
    if (dialect == Dialect.SQLITE) {
      // SQLite waits for its write lock only if the transaction has read nothing yet.
      update("delete from service_clock where false");
    }
    return connection();
  }

  int update(String command, @Nullable Object... values) throws SQLException {
    return bind(command, values).executeUpdate();
  }

  /** Runs a command once for each item, in one round trip, and gives each one's row count. */
  <T> int[] updateEach(String command, List<T> items, Function<T, @Nullable Object[]> values)
      throws SQLException {
    if (items.isEmpty()) {
      return new int[0];
    }
    for (T item : items) {
      bind(command, values.apply(item)).addBatch();
    }
    return prepared(command).executeBatch();
  }

  <T> List<T> list(String query, Row<T> row, @Nullable Object... values) throws SQLException {
    List<T> items = new ArrayList<>();
    try (ResultSet rows = bind(query, values).executeQuery()) {
      while (rows.next()) {
        items.add(row.read(rows));
      }
    }
    return items;
  }

  <T> Optional<T> first(String query, Row<T> row, @Nullable Object... values) throws SQLException {
    return list(query, row, values).stream().findFirst();
  }

  /** Keeps every other node that calls this waiting until this transaction ends. */
  void lockCluster() throws SQLException {
    if (dialect == Dialect.POSTGRESQL) {
      list("select pg_advisory_xact_lock(?)", row -> true, CLUSTER_LOCK);
    }
  }

  /** Tells the other nodes, if this transaction commits. */
  void signal(Signal signal) {
    if (dialect == Dialect.POSTGRESQL) {
      signals.add(signal);
    }
  }

  /** NOTIFY takes a cluster-wide lock, so all of a transaction's signals go out together. */
  void sendSignals(String node) throws SQLException {
    for (String payload : Signal.payloads(node, signals)) {
      list("select pg_notify(?, ?)", row -> true, Signal.CHANNEL, payload);
    }
    signals.clear();
  }

  /** Drops the connection, and with it whatever is not committed. */
  @Override
  public void close() {
    statements.clear();
    signals.clear();
    Connection old = connection;
    connection = null;
    try (old) {
      // What closing does to an open transaction is up to the driver.
      if (old != null && !old.getAutoCommit()) {
        old.rollback();
      }
    } catch (SQLException e) {
      LOG.debug("A broken connection did not close cleanly", e);
    }
  }

  private PreparedStatement bind(String command, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = prepared(command);
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i] instanceof Named named ? named.id() : values[i]);
    }
    return statement;
  }

  private PreparedStatement prepared(String command) throws SQLException {
    PreparedStatement statement = statements.get(command);
    if (statement == null) {
      statement = connection().prepareStatement(command);
      statements.put(command, statement);
    }
    return statement;
  }

  /** SQLite finalises a statement that has failed, so none is kept past a failure. */
  void forgetStatements() throws SQLException {
    for (PreparedStatement statement : statements.values()) {
      statement.close();
    }
    statements.clear();
  }
}

package dev.omok.server.platform.db;

import dev.omok.core.board.Named;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One thread's connection. It is taken on first use, and again after {@link #close}. */
public final class Sql implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Sql.class);

  /** Sets our locks apart from other programs' on the same database: "omok" in ASCII. */
  private static final int LOCK_SPACE = 0x6f6d6f6b;

  /** Something to do with a connection. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  /** Writes many items in a few round trips, and says for each whether it took effect. */
  @FunctionalInterface
  public interface Bulk<I> {
    boolean[] run(Sql sql, List<I> items) throws SQLException;
  }

  /** Reads the current row. */
  @FunctionalInterface
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** A point in a transaction, with how many signals had been sent by then. */
  record Mark(Savepoint savepoint, int forOtherNodes, int forThisNode) {}

  private final DataSource source;
  private final Dialect dialect;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private final List<Signal> forOtherNodes = new ArrayList<>();
  private final List<Signal> forThisNode = new ArrayList<>();
  private @Nullable Connection connection;

  Sql(DataSource source, Dialect dialect) {
    this.source = source;
    this.dialect = dialect;
  }

  /** The constant that a column names, unless the column is null. */
  public static <E extends Enum<E> & Named> Optional<E> named(
      ResultSet row, String column, Class<E> type) throws SQLException {
    return Optional.ofNullable(row.getString(column)).map(id -> Named.find(type, id).orElseThrow());
  }

  /** The text as it is stored. PostgreSQL refuses NUL, so neither database is given one. */
  public static String storable(String text) {
    return text.replace('\0', '\uFFFD');
  }

  public int update(String command, @Nullable Object... values) throws SQLException {
    return bind(command, values).executeUpdate();
  }

  /** Runs a command once for each item, in one round trip, and gives each one's row count. */
  public <T> int[] updateEach(String command, List<T> items, Function<T, @Nullable Object[]> values)
      throws SQLException {
    if (items.isEmpty()) {
      return new int[0];
    }
    for (T item : items) {
      bind(command, values.apply(item)).addBatch();
    }
    return prepared(command).executeBatch();
  }

  public <T> List<T> list(String query, Row<T> row, @Nullable Object... values)
      throws SQLException {
    List<T> items = new ArrayList<>();
    try (ResultSet rows = bind(query, values).executeQuery()) {
      while (rows.next()) {
        items.add(row.read(rows));
      }
    }
    return items;
  }

  public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... values)
      throws SQLException {
    return list(query, row, values).stream().findFirst();
  }

  /** The first column of each row. */
  public List<String> texts(String query, @Nullable Object... values) throws SQLException {
    return list(query, row -> row.getString(1), values);
  }

  /** What the database takes on disk, without its log. */
  public long databaseBytes() throws SQLException {
    String query =
        dialect == Dialect.SQLITE
            ? "select page_count * page_size from pragma_page_count, pragma_page_size"
            : "select pg_database_size(current_database())";
    return first(query, row -> row.getLong(1)).orElseThrow();
  }

  /** Tells the other nodes, if this transaction commits. */
  public void signal(Signal signal) {
    if (dialect == Dialect.POSTGRESQL) {
      forOtherNodes.add(signal);
    }
  }

  /** Tells every node, this one too, if this transaction commits. */
  public void broadcast(Signal signal) {
    signal(signal);
    forThisNode.add(signal);
  }

  Connection connection() throws SQLException {
    if (connection == null) {
      connection = dialect.connect(source);
    }
    return connection;
  }

  /** Starts a transaction that will write, once no other node's holds any of the keys. */
  void begin(List<String> keys) throws SQLException {
    if (connection().getAutoCommit()) {
      dialect.prepareToWrite(connection());
      connection().setAutoCommit(false);
    }
    if (dialect == Dialect.SQLITE) {
      // SQLite waits for its write lock only if the transaction has read nothing yet.
      update("delete from service_clock where false");
    } else if (!keys.isEmpty()) {
      // Nodes that lock in the same order cannot deadlock.
      int[] locks = keys.stream().mapToInt(String::hashCode).distinct().sorted().toArray();
      texts("select pg_advisory_xact_lock(?, lock) from unnest(?) lock", LOCK_SPACE, locks);
    }
  }

  Mark mark() throws SQLException {
    return new Mark(connection().setSavepoint(), forOtherNodes.size(), forThisNode.size());
  }

  /** Undoes what was written since the mark, and drops the signals about it. */
  void rollBackTo(Mark mark) throws SQLException {
    connection().rollback(mark.savepoint());
    forOtherNodes.subList(mark.forOtherNodes(), forOtherNodes.size()).clear();
    forThisNode.subList(mark.forThisNode(), forThisNode.size()).clear();
    forgetStatements();
  }

  void release(Mark mark) throws SQLException {
    connection().releaseSavepoint(mark.savepoint());
  }

  /** Commits, and gives the signals for this node. */
  List<Signal> commit(String node) throws SQLException {
    // NOTIFY takes a cluster-wide lock, so all of a transaction's signals go out together.
    for (String payload : Signal.payloads(node, forOtherNodes)) {
      texts("select pg_notify(?, ?)", Signal.CHANNEL, payload);
    }
    connection().commit();
    List<Signal> own = List.copyOf(forThisNode);
    forOtherNodes.clear();
    forThisNode.clear();
    return own;
  }

  /** SQLite finalises a statement that has failed, so none is kept past a failure. */
  private void forgetStatements() throws SQLException {
    List<PreparedStatement> open = List.copyOf(statements.values());
    statements.clear();
    for (PreparedStatement statement : open) {
      statement.close();
    }
  }

  /** Gives the connection back, and drops whatever is not committed. */
  @Override
  public void close() {
    forOtherNodes.clear();
    forThisNode.clear();
    try (Connection old = connection) {
      connection = null;
      forgetStatements();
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
      Object value = values[i] instanceof Named named ? named.id() : values[i];
      statement.setObject(i + 1, value instanceof String text ? storable(text) : value);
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
}

package dev.omok.server.store;

import java.time.InstantSource;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The way to the database. No call blocks, and a write's future completes only once it is synced.
 */
public final class Database implements AutoCloseable {
  private final Dialect dialect;
  private final String node = UUID.randomUUID().toString();
  private final Supplier<Sql> connections;
  private final Writer writer;
  private final Readers readers;
  private final @Nullable Checkpointer checkpointer;
  private @Nullable SignalListener listener;

  /** Opens a database that has been migrated, and waits for its first connection. */
  public Database(DataSource source, Dialect dialect, InstantSource wall) {
    this.dialect = dialect;
    connections = () -> new Sql(source, dialect);
    writer = new Writer(connections.get(), node, wall);
    // Two connections that both switch a new SQLite file to WAL mode refuse each other.
    writer.write(Sql::connection).join();
    readers = new Readers(connections);
    checkpointer = dialect == Dialect.SQLITE ? new Checkpointer(readers, writer) : null;
  }

  /** Whether other nodes may be writing too, so that what is in memory can be behind. */
  public boolean isShared() {
    return dialect == Dialect.POSTGRESQL;
  }

  /** Whether writes have been succeeding. */
  public boolean isHealthy() {
    return writer.isHealthy();
  }

  /** Passes on the other nodes' signals, and says when some may have been lost. */
  public void listen(Consumer<Signal> heard, Runnable mayHaveMissed) {
    if (isShared()) {
      listener = new SignalListener(connections.get(), node, heard, mayHaveMissed);
    }
  }

  String node() {
    return node;
  }

  <T> CompletableFuture<T> read(Sql.Work<T> work) {
    return readers.read(work);
  }

  <T> CompletableFuture<T> write(Sql.Work<T> work) {
    return writer.write(work);
  }

  CompletableFuture<Boolean> append(Append append) {
    return writer.append(append);
  }

  @Override
  public void close() {
    if (listener != null) {
      listener.close();
    }
    // First, since a checkpoint on a reader would turn the last one away.
    readers.close();
    if (checkpointer != null) {
      checkpointer.close();
    }
    writer.close();
  }
}

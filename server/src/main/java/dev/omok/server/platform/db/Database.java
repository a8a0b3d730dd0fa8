package dev.omok.server.platform.db;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.Mailbox;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.eclipse.microprofile.context.ManagedExecutor;
import org.eclipse.microprofile.context.ThreadContext;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The way to the database. No call blocks, and a write's future completes only once it is synced.
 * What is chained to that future shares one thread with all other writes' answers, so it must not
 * block.
 */
public final class Database implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Database.class);

  // With the writer and the listener, these make the pool's size in application.properties.
  private static final int READERS = 3;
  private static final int LISTERS = 2;
  private static final int MAX_QUEUED = 50_000;

  private record Subscriber(Consumer<Signal> heard, Runnable mayHaveMissed) {}

  private final DataSource source;
  private final Dialect dialect;
  private final String node = UUID.randomUUID().toString();
  private final List<Subscriber> subscribers = new CopyOnWriteArrayList<>();
  private final ManagedExecutor readers = threads(READERS);
  private final ManagedExecutor listers = threads(LISTERS);
  private final Mailbox exports = new Mailbox(MAX_QUEUED);
  private final Writer writer;
  private final @Nullable Checkpointer checkpointer;
  private @Nullable SignalListener listener;

  /** Opens a database that has been migrated, and waits for its first connection. */
  public Database(DataSource source, Dialect dialect, InstantSource wall, Chores chores) {
    this.source = source;
    this.dialect = dialect;
    writer = new Writer(new Sql(source, dialect), node, wall, this::deliver);
    // Two connections that both switch a new SQLite file to WAL mode refuse each other.
    write(Sql::connection).join();
    checkpointer = isShared() ? null : new Checkpointer(this, writer, chores);
  }

  /** Whether other nodes may be writing too, so that what is in memory can be behind. */
  public boolean isShared() {
    return dialect == Dialect.POSTGRESQL;
  }

  /** Whether writes have been succeeding. */
  public boolean isHealthy() {
    return writer.isHealthy();
  }

  /** This node's name among the others. */
  public String node() {
    return node;
  }

  /** Passes on signals, and says when some may have been lost. Neither callback may block. */
  public synchronized void listen(Consumer<Signal> heard, Runnable mayHaveMissed) {
    subscribers.add(new Subscriber(heard, mayHaveMissed));
    if (isShared() && listener == null) {
      Runnable missed = () -> subscribers.forEach(each -> each.mayHaveMissed().run());
      listener = new SignalListener(new Sql(source, dialect), node, this::deliver, missed);
    }
  }

  /** Reads a few rows by their keys, as a move may have to. */
  public <T> CompletableFuture<T> read(Sql.Work<T> work) {
    return read(work, readers);
  }

  /** Reads for a list or a chore, on a thread that no move waits for. */
  public <T> CompletableFuture<T> scan(Sql.Work<T> work) {
    return read(work, listers);
  }

  /** Reads for an export. Exports take turns at one thread, so the other is left for the lists. */
  public <T> CompletableFuture<T> export(Sql.Work<T> work) {
    return exports.submit(() -> scan(work));
  }

  /** Writes all or nothing. The work holds up every move, so it computes nothing long. */
  public <T> CompletableFuture<T> write(Sql.Work<T> work) {
    return write(List.of(), work);
  }

  /** Writes while no other node writes under any of these keys. */
  public <T> CompletableFuture<T> write(List<String> keys, Sql.Work<T> work) {
    return writer.write(keys, work);
  }

  /** Writes an item in one go with all others that wait for the same bulk write. */
  public <I> CompletableFuture<Boolean> writeInBulk(Sql.Bulk<I> bulk, I item) {
    return writer.writeInBulk(bulk, item);
  }

  @Override
  public synchronized void close() {
    if (listener != null) {
      listener.close();
    }
    if (checkpointer != null) {
      checkpointer.close();
    }
    readers.shutdown();
    listers.shutdown();
    writer.close();
  }

  private void deliver(Signal signal) {
    for (Subscriber subscriber : subscribers) {
      try {
        subscriber.heard().accept(signal);
      } catch (RuntimeException | Error e) {
        LOG.errorf(e, "A listener failed on %s", signal);
      }
    }
  }

  private <T> CompletableFuture<T> read(Sql.Work<T> work, Executor threads) {
    try {
      return CompletableFuture.supplyAsync(
          () -> {
            try (Sql sql = new Sql(source, dialect)) {
              return work.run(sql);
            } catch (SQLException e) {
              throw new StoreException(e);
            }
          },
          threads);
    } catch (RejectedExecutionException e) {
      return failedFuture(new StoreException("The readers take no more work"));
    }
  }

  private static ManagedExecutor threads(int count) {
    return ManagedExecutor.builder()
        .maxAsync(count)
        .maxQueued(MAX_QUEUED)
        .propagated()
        .cleared(ThreadContext.ALL_REMAINING)
        .build();
  }
}

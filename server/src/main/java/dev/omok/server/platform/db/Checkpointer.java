package dev.omok.server.platform.db;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.work.Chores;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * Copies SQLite's log into the database beside the writer. Left to SQLite, the writer would do it,
 * and every game would wait some tens of milliseconds several times a second.
 */
final class Checkpointer implements AutoCloseable {
  private static final Duration EVERY = Duration.ofSeconds(2);

  /** Some 100 MB. Starting over syncs the database, which slows the log's own syncs meanwhile. */
  private static final int LONG_LOG_PAGES = 25_000;

  /** SQLite syncs the database only in a copy that no commit overtakes, so it takes a few tries. */
  private static final int TRIES_TO_SYNC = 8;

  private final Database database;
  private final Writer writer;
  private final Future<?> timer;
  private boolean closed;

  Checkpointer(Database database, Writer writer, Chores chores) {
    this.database = database;
    this.writer = writer;
    timer = chores.every(EVERY, this::checkpoint);
  }

  /** Synchronized, since a copy under way would turn the last one away. */
  private synchronized CompletableFuture<?> checkpoint() {
    if (closed || database.scan(Checkpointer::copy).join() < LONG_LOG_PAGES) {
      return completedFuture(null);
    }
    for (int i = 0; i < TRIES_TO_SYNC; i++) {
      database.scan(Checkpointer::copy).join();
    }
    // The log starts over only once all of it is copied, so the writer copies the last few pages.
    return writer.betweenCommits(Checkpointer::copy);
  }

  /** Gives the length of the log in pages. */
  private static int copy(Sql sql) throws SQLException {
    return sql.first("pragma wal_checkpoint(passive)", row -> row.getInt("log")).orElseThrow();
  }

  /** Leaves everything in the one file, which is all that people copy of a stopped server. */
  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel(false);
    Chores.detach(
        writer.betweenCommits(sql -> sql.list("pragma wal_checkpoint(truncate)", row -> true)));
  }
}

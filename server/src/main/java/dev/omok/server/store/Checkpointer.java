package dev.omok.server.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;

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

  private final Readers readers;
  private final Writer writer;
  private final ExecutorService timer;

  Checkpointer(Readers readers, Writer writer) {
    this.readers = readers;
    this.writer = writer;
    timer = Threads.repeat("omok-checkpoint", EVERY, this::checkpoint);
  }

  private void checkpoint() {
    if (readers.read(Checkpointer::copy).join() >= LONG_LOG_PAGES) {
      for (int i = 0; i < TRIES_TO_SYNC; i++) {
        readers.read(Checkpointer::copy).join();
      }
      // The log starts over only once all of it is copied, so the writer copies the last few pages.
      writer.betweenCommits(Checkpointer::copy).join();
    }
  }

  /** Gives the length of the log in pages. */
  private static int copy(Sql sql) throws SQLException {
    return sql.first("pragma wal_checkpoint(passive)", row -> row.getInt("log")).orElseThrow();
  }

  /** Leaves everything in the one file, which is all that people copy of a stopped server. */
  @Override
  public void close() {
    timer.shutdownNow();
    Threads.detach(
        writer.betweenCommits(sql -> sql.list("pragma wal_checkpoint(truncate)", row -> true)));
  }
}

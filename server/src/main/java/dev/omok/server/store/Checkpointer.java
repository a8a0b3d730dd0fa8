package dev.omok.server.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;

/**
 * Copies SQLite's log into the database beside the writer. Left to SQLite, the writer would do it,
 * and every game would wait some tens of milliseconds several times a second.
 */
final class Checkpointer implements AutoCloseable {
  private static final Duration EVERY = Duration.ofSeconds(2);

  private final Writer writer;
  private final ExecutorService timer;

  Checkpointer(Readers readers, Writer writer) {
    this.writer = writer;
    // The log starts over only once all of it is copied, so the writer copies the last few pages.
    timer =
        Threads.repeat(
            "omok-checkpoint",
            EVERY,
            () ->
                readers
                    .read(Checkpointer::copy)
                    .thenCompose(most -> writer.betweenCommits(Checkpointer::copy))
                    .join());
  }

  private static Optional<Integer> copy(Sql sql) throws SQLException {
    return sql.first("pragma wal_checkpoint(passive)", row -> row.getInt("checkpointed"));
  }

  /** Leaves everything in the one file, which is all that people copy of a stopped server. */
  @Override
  public void close() {
    timer.shutdownNow();
    Threads.detach(
        writer.betweenCommits(sql -> sql.list("pragma wal_checkpoint(truncate)", row -> true)));
  }
}

package dev.omok.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * The one thread that writes. Whatever queued up during a commit shares the next one, so the cost
 * of a sync is spread over many games, and a lone move waits for nobody.
 */
final class Writer implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Writer.class);
  private static final int MAX_BATCH = 2000;
  private static final int MAX_QUEUED = 50_000;
  private static final int IDLE_CHECK_MS = 100;

  /** On a nearly full disk a small write can succeed between failures; that is not health. */
  private static final int HEALTHY_AFTER_MS = 2000;

  /** A write, and the answer that its caller gets once it is synced. */
  private static final class Job<T> {
    final CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable settle = () -> {};

    void succeed(T value) {
      settle = () -> answer.complete(value);
    }

    void fail(Exception cause) {
      RuntimeException failure =
          cause instanceof RuntimeException bug ? bug : new StoreException(cause);
      settle = () -> answer.completeExceptionally(failure);
    }
  }

  private sealed interface Queued {
    Job<?> job();
  }

  private record QueuedAppend(Append append, Job<Boolean> job) implements Queued {}

  private record QueuedWork<T>(Sql.Work<T> work, Job<T> job) implements Queued {}

  private record QueuedChore<T>(Sql.Work<T> work, Job<T> job) implements Queued {}

  private final Sql sql;
  private final String node;
  private final InstantSource wall;
  private final BlockingQueue<Queued> queue = new LinkedBlockingQueue<>(MAX_QUEUED);
  private final Thread thread = new Thread(this::run, "omok-writer");
  private volatile boolean closed;
  private volatile boolean healthy = true;
  private long failedAt;

  Writer(Sql sql, String node, InstantSource wall) {
    this.sql = sql;
    this.node = node;
    this.wall = wall;
    thread.setDaemon(true);
    thread.start();
  }

  <T> CompletableFuture<T> write(Sql.Work<T> work) {
    Job<T> job = new Job<>();
    enqueue(new QueuedWork<>(work, job));
    return job.answer;
  }

  /** Runs work that cannot be part of a transaction, while nothing else is writing. */
  <T> CompletableFuture<T> betweenCommits(Sql.Work<T> work) {
    Job<T> job = new Job<>();
    enqueue(new QueuedChore<>(work, job));
    return job.answer;
  }

  CompletableFuture<Boolean> append(Append append) {
    Job<Boolean> job = new Job<>();
    enqueue(new QueuedAppend(append, job));
    return job.answer;
  }

  boolean isHealthy() {
    return healthy;
  }

  private void enqueue(Queued queued) {
    // Closing may come between the check and the offer, so it is checked again.
    if (closed || !queue.offer(queued) || (closed && queue.remove(queued))) {
      queued
          .job()
          .answer
          .completeExceptionally(new StoreException("The writer takes no more work"));
    }
  }

  private void run() {
    List<Queued> batch = new ArrayList<>();
    try (sql) {
      while (!closed || !queue.isEmpty()) {
        Queued first = queue.poll(IDLE_CHECK_MS, TimeUnit.MILLISECONDS);
        if (first != null) {
          batch.add(first);
          queue.drainTo(batch, MAX_BATCH);
          commit(batch);
          batch.forEach(this::finish);
          batch.clear();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void commit(List<Queued> batch) {
    try {
      Connection connection = sql.begin();
      runAppends(batch);
      for (Queued queued : batch) {
        if (queued instanceof QueuedWork<?> work) {
          runAlone(work, connection);
        }
      }
      sql.sendSignals(node);
      connection.commit();
      noteSuccess();
    } catch (SQLException | RuntimeException e) {
      sql.close();
      noteFailure(e);
      batch.forEach(queued -> queued.job().fail(e));
    }
  }

  private void finish(Queued queued) {
    if (queued instanceof QueuedChore<?> chore) {
      runChore(chore);
    }
    queued.job().settle.run();
  }

  private <T> void runChore(QueuedChore<T> chore) {
    try {
      sql.connection().setAutoCommit(true);
      chore.job().succeed(chore.work().run(sql));
    } catch (SQLException e) {
      sql.close();
      chore.job().fail(e);
    }
  }

  private void runAppends(List<Queued> batch) throws SQLException {
    List<QueuedAppend> appends = new ArrayList<>();
    for (Queued queued : batch) {
      if (queued instanceof QueuedAppend append) {
        appends.add(append);
      }
    }
    // Nodes that lock games in the same order cannot deadlock.
    appends.sort(Comparator.comparing(queued -> queued.append().gameId()));
    boolean[] won = Append.all(sql, appends.stream().map(QueuedAppend::append).toList());
    for (int i = 0; i < won.length; i++) {
      appends.get(i).job().succeed(won[i]);
    }
  }

  /** A write that fails on its own does not take other people's moves with it. */
  private <T> void runAlone(QueuedWork<T> queued, Connection connection) throws SQLException {
    Savepoint before = connection.setSavepoint();
    try {
      queued.job().succeed(queued.work().run(sql));
    } catch (SQLException | RuntimeException e) {
      try {
        connection.rollback(before);
      } catch (SQLException transactionIsGone) {
        throw e;
      }
      sql.forgetStatements();
      noteFailure(e);
      queued.job().fail(e);
    }
    connection.releaseSavepoint(before);
  }

  private void noteFailure(Exception cause) {
    if (healthy) {
      LOG.errorf("The database cannot be written, so play is paused: %s", cause.toString());
    }
    healthy = false;
    failedAt = wall.millis();
  }

  private void noteSuccess() {
    if (!healthy && wall.millis() - failedAt >= HEALTHY_AFTER_MS) {
      healthy = true;
      LOG.info("The database can be written again");
    }
  }

  /** Commits what is queued, then stops. */
  @Override
  public void close() {
    closed = true;
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

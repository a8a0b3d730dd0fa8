package dev.omok.server.platform.db;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jboss.logging.Logger;

/**
 * The one thread that writes. Whatever queued up during a commit shares the next one, so the cost
 * of a sync is spread over many games, and a lone move waits for nobody. That takes three times as
 * many moves a second as a commit for each.
 *
 * <p>It only writes. A second thread passes on each commit's signals and then answers its callers,
 * in the order of the commits, so whatever is chained to a write runs beside the next commit.
 */
final class Writer implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Writer.class);
  private static final int MAX_BATCH = 2000;
  private static final int MAX_QUEUED = 50_000;
  private static final int IDLE_CHECK_MS = 100;
  private static final int LAST_ANSWERS_MS = 10_000;

  /** On a nearly full disk a small write can succeed between failures; that is not health. */
  private static final int HEALTHY_AFTER_MS = 2000;

  /** Failures that are closer together than this are one outage to the log. */
  private static final int OUTAGE_OVER_AFTER_MS = 300_000;

  /** A write, and the answer that its caller gets once it is synced. */
  private static class Job<T> {
    final CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable settle = () -> {};

    void succeed(T value) {
      settle = () -> answer.complete(value);
    }

    Throwable fail(Throwable cause) {
      Throwable failure = cause instanceof SQLException e ? new StoreException(e) : cause;
      settle = () -> answer.completeExceptionally(failure);
      return failure;
    }
  }

  private sealed interface Queued {
    Job<?> job();
  }

  private record BulkItem<I>(Sql.Bulk<I> bulk, I item, Job<Boolean> job) implements Queued {}

  private record Transaction<T>(List<String> keys, Sql.Work<T> work, Job<T> job)
      implements Queued {}

  private record Maintenance<T>(Sql.Work<T> work, Job<T> job) implements Queued {}

  private final Sql sql;
  private final String node;
  private final InstantSource wall;
  private final Consumer<Signal> tellThisNode;
  private final BlockingQueue<Queued> queue = new LinkedBlockingQueue<>(MAX_QUEUED);
  private final Thread thread = new Thread(this::run, "omok-writer");
  private final ExecutorService answers =
      Executors.newSingleThreadExecutor(new DefaultThreadFactory("omok-answers", true));
  private volatile boolean closed;
  private volatile boolean healthy = true;
  private boolean outageIsLogged;
  private long failedAt;

  Writer(Sql sql, String node, InstantSource wall, Consumer<Signal> tellThisNode) {
    this.sql = sql;
    this.node = node;
    this.wall = wall;
    this.tellThisNode = tellThisNode;
    thread.setDaemon(true);
    thread.start();
  }

  <T> CompletableFuture<T> write(List<String> keys, Sql.Work<T> work) {
    return enqueue((Job<T> job) -> new Transaction<>(keys, work, job));
  }

  <I> CompletableFuture<Boolean> writeInBulk(Sql.Bulk<I> bulk, I item) {
    return enqueue((Job<Boolean> job) -> new BulkItem<>(bulk, item, job));
  }

  /** Runs work that cannot be part of a transaction, while nothing else is writing. */
  <T> CompletableFuture<T> betweenCommits(Sql.Work<T> work) {
    return enqueue((Job<T> job) -> new Maintenance<>(work, job));
  }

  boolean isHealthy() {
    return healthy;
  }

  private <T> CompletableFuture<T> enqueue(Function<Job<T>, Queued> kind) {
    Job<T> job = new Job<>();
    Queued queued = kind.apply(job);
    // Closing may come between the check and the offer, so it is checked again.
    if (closed || !queue.offer(queued) || (closed && queue.remove(queued))) {
      job.answer.completeExceptionally(new StoreException("The writer takes no more work"));
    }
    return job.answer;
  }

  private void run() {
    try (sql) {
      while (!closed || !queue.isEmpty()) {
        try {
          takeTurn();
        } catch (Error e) {
          // Jobs catch their own, so the heap ran out between two of them.
          sql.close();
          LOG.error("The writer failed, and goes on", e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void takeTurn() throws InterruptedException {
    Queued first = queue.poll(IDLE_CHECK_MS, TimeUnit.MILLISECONDS);
    if (first == null) {
      return;
    }
    List<Queued> batch = new ArrayList<>(List.of(first));
    queue.drainTo(batch, MAX_BATCH);
    CommitEvent turn = new CommitEvent();
    turn.begin();
    turn.jobs = batch.size();
    List<Signal> signals = commit(batch, turn);
    for (Queued queued : batch) {
      if (queued instanceof Maintenance<?> maintenance) {
        runOutsideTransaction(maintenance);
      }
    }
    turn.commit();
    answers.execute(
        () -> {
          signals.forEach(tellThisNode);
          batch.forEach(queued -> queued.job().settle.run());
        });
  }

  private List<Signal> commit(List<Queued> batch, CommitEvent turn) {
    long begun = System.nanoTime();
    try {
      List<String> keys = new ArrayList<>();
      List<Transaction<?>> transactions = new ArrayList<>();
      Map<Sql.Bulk<?>, List<BulkItem<?>>> bulks = new HashMap<>();
      for (Queued queued : batch) {
        if (queued instanceof BulkItem<?> item) {
          bulks.computeIfAbsent(item.bulk(), bulk -> new ArrayList<>()).add(item);
        } else if (queued instanceof Transaction<?> transaction) {
          transactions.add(transaction);
          keys.addAll(transaction.keys());
        }
      }
      sql.begin(keys);
      for (var bulk : bulks.entrySet()) {
        runTogether(bulk.getKey(), bulk.getValue());
      }
      for (Transaction<?> transaction : transactions) {
        runAlone(transaction);
      }
      turn.statements = System.nanoTime() - begun;
      List<Signal> signals = sql.commit(node);
      turn.sync = System.nanoTime() - begun - turn.statements;
      noteSuccess();
      return signals;
    } catch (SQLException | RuntimeException | Error e) {
      sql.close();
      noteFailure(e);
      batch.forEach(queued -> queued.job().fail(e));
      return List.of();
    }
  }

  @SuppressWarnings("unchecked") // The items were queued with this very bulk.
  private <I> void runTogether(Sql.Bulk<I> bulk, List<BulkItem<?>> items) throws SQLException {
    boolean[] done = bulk.run(sql, items.stream().map(queued -> (I) queued.item()).toList());
    for (int i = 0; i < done.length; i++) {
      items.get(i).job().succeed(done[i]);
    }
  }

  /**
   * A write that fails on its own does not take other people's moves with it. If it broke a
   * constraint or refused to go on, that is its caller's error and says nothing of the database.
   */
  private <T> void runAlone(Transaction<T> queued) throws SQLException {
    Sql.Mark before = sql.mark();
    try {
      queued.job().succeed(queued.work().run(sql));
    } catch (SQLException | RuntimeException | Error e) {
      try {
        sql.rollBackTo(before);
      } catch (SQLException transactionIsGone) {
        throw e;
      }

      if (queued.job().fail(e) instanceof StoreException failure && !failure.isConflict()) {
        noteFailure(e);
      }
    }
    sql.release(before);
  }

  private <T> void runOutsideTransaction(Maintenance<T> queued) {
    try {
      sql.connection().setAutoCommit(true);
      queued.job().succeed(queued.work().run(sql));
    } catch (SQLException | RuntimeException | Error e) {
      sql.close();
      queued.job().fail(e);
    }
  }

  private void noteFailure(Throwable cause) {
    if (!outageIsLogged) {
      outageIsLogged = true;
      LOG.errorf("The database cannot be written, so play is paused: %s", cause.toString());
    }
    healthy = false;
    failedAt = wall.millis();
  }

  private void noteSuccess() {
    if (!healthy && wall.millis() - failedAt >= HEALTHY_AFTER_MS) {
      healthy = true;
    }
    if (outageIsLogged && wall.millis() - failedAt >= OUTAGE_OVER_AFTER_MS) {
      outageIsLogged = false;
      LOG.info("The database can be written again");
    }
  }

  /** Commits and answers what is queued, then stops. */
  @Override
  public void close() {
    closed = true;
    try {
      thread.join();
      answers.shutdown();
      if (!answers.awaitTermination(LAST_ANSWERS_MS, TimeUnit.MILLISECONDS)) {
        LOG.warn("Some writes were committed but not answered");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

package dev.omok.server.platform.db;

import dev.omok.server.platform.work.Chores;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jboss.logging.Logger;

/**
 * The one thread that writes. Whatever queued up during a commit shares the next one, so the cost
 * of a sync is spread over many games, and a lone move waits for nobody. That takes three times as
 * many moves a second as a commit for each.
 */
final class Writer implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Writer.class);
  private static final int MAX_BATCH = 2000;
  private static final int MAX_QUEUED = 50_000;
  private static final int IDLE_CHECK_MS = 100;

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

    RuntimeException fail(Exception cause) {
      RuntimeException failure =
          cause instanceof SQLException e ? new StoreException(e) : (RuntimeException) cause;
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
    List<Queued> batch = new ArrayList<>();
    try (sql) {
      while (!closed || !queue.isEmpty()) {
        Queued first = queue.poll(IDLE_CHECK_MS, TimeUnit.MILLISECONDS);
        if (first != null) {
          batch.add(first);
          queue.drainTo(batch, MAX_BATCH);
          CommitEvent turn = new CommitEvent();
          turn.begin();
          turn.jobs = batch.size();
          commit(batch, turn).forEach(this::tell);
          batch.forEach(this::finish);
          turn.commit();
          batch.clear();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<Signal> commit(List<Queued> batch, CommitEvent turn) {
    long begun = System.nanoTime();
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
    try {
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
    } catch (SQLException | RuntimeException e) {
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
    Savepoint before = sql.connection().setSavepoint();
    try {
      queued.job().succeed(queued.work().run(sql));
    } catch (SQLException | RuntimeException e) {
      try {
        sql.connection().rollback(before);
      } catch (SQLException transactionIsGone) {
        throw e;
      }
      sql.forgetStatements();
      if (queued.job().fail(e) instanceof StoreException failure && !failure.isConflict()) {
        noteFailure(e);
      }
    }
    sql.connection().releaseSavepoint(before);
  }

  private void tell(Signal signal) {
    Chores.detach(CompletableFuture.runAsync(() -> tellThisNode.accept(signal), Runnable::run));
  }

  private void finish(Queued queued) {
    if (queued instanceof Maintenance<?> maintenance) {
      runOutsideTransaction(maintenance);
    }
    queued.job().settle.run();
  }

  private <T> void runOutsideTransaction(Maintenance<T> queued) {
    try {
      sql.connection().setAutoCommit(true);
      queued.job().succeed(queued.work().run(sql));
    } catch (SQLException e) {
      sql.close();
      queued.job().fail(e);
    }
  }

  private void noteFailure(Exception cause) {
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

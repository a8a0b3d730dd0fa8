package dev.omok.server.store;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.sql.SQLException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A few threads that read, each on a connection of its own. */
final class Readers implements AutoCloseable {
  private static final int THREADS = 4;
  private static final int MAX_QUEUED = 50_000;
  private static final int CLOSE_WAIT_SECONDS = 2;

  private final BlockingQueue<Sql> idle = new ArrayBlockingQueue<>(THREADS);
  private final ExecutorService threads =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(MAX_QUEUED),
          Threads.named("omok-reader"));

  Readers(Supplier<Sql> connections) {
    for (int i = 0; i < THREADS; i++) {
      idle.add(connections.get());
    }
  }

  <T> CompletableFuture<T> read(Sql.Work<T> work) {
    try {
      return CompletableFuture.supplyAsync(() -> run(work), threads);
    } catch (RejectedExecutionException e) {
      return failedFuture(new StoreException("The readers take no more work"));
    }
  }

  private <T> T run(Sql.Work<T> work) {
    Sql sql = idle.remove();
    try {
      return work.run(sql);
    } catch (SQLException mayBeAnOldConnection) {
      sql.close();
      return retry(work, sql);
    } finally {
      idle.add(sql);
    }
  }

  private static <T> T retry(Sql.Work<T> work, Sql sql) {
    try {
      return work.run(sql);
    } catch (SQLException e) {
      sql.close();
      throw new StoreException(e);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
    try {
      if (threads.awaitTermination(CLOSE_WAIT_SECONDS, TimeUnit.SECONDS)) {
        idle.forEach(Sql::close);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

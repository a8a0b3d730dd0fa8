package dev.omok.server.work;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.netty.util.concurrent.DefaultThreadFactory;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * The only threads that search: half the cores, so that the other half always serve people. The
 * computer's moves, which may be on a clock, go ahead of the solver's work, which no managed
 * executor can arrange.
 */
@Singleton
public final class EnginePool implements MeterBinder {
  /** A longer queue would only make every answer late. */
  private static final int SOLVES_PER_THREAD = 4;

  private final int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
  private final Semaphore solves = new Semaphore(threads * SOLVES_PER_THREAD);
  private final AtomicInteger movesWaiting = new AtomicInteger();
  private final AtomicLong tickets = new AtomicLong();
  private final ExecutorService pool =
      new ThreadPoolExecutor(
          threads,
          threads,
          0,
          TimeUnit.SECONDS,
          new PriorityBlockingQueue<>(),
          new DefaultThreadFactory("omok-engine", true));

  /** Runs a search for the solver's routes, or refuses it if too many are under way. */
  public <T> CompletableFuture<T> solve(Supplier<T> search) {
    if (!solves.tryAcquire()) {
      throw new UnavailableException("The solver is busy. Try again in a moment.");
    }
    CompletableFuture<T> searched =
        run(
            false,
            () -> {
              try {
                return search.get();
              } finally {
                solves.release();
              }
            });
    // A copy, since cancelling the job's own future would skip the job, and the release with it.
    return searched.copy();
  }

  /** Runs the search for a computer's move. Each game has at most one, so games bound the queue. */
  public <T> CompletableFuture<T> move(Supplier<T> search) {
    movesWaiting.incrementAndGet();
    return run(
        true,
        () -> {
          movesWaiting.decrementAndGet();
          return search.get();
        });
  }

  /** How many computer moves wait for each thread. A search that can be brief should be, if any. */
  public int movesWaiting() {
    return (movesWaiting.get() + threads - 1) / threads;
  }

  @Override
  public void bindTo(MeterRegistry metrics) {
    int limit = threads * SOLVES_PER_THREAD;
    Gauge.builder("omok.quota.used", () -> limit - solves.availablePermits())
        .tag("quota", "searches")
        .register(metrics);
    Gauge.builder("omok.quota.limit", () -> limit).tag("quota", "searches").register(metrics);
  }

  @PreDestroy
  void stop() {
    pool.shutdownNow();
  }

  private <T> CompletableFuture<T> run(boolean urgent, Supplier<T> search) {
    return CompletableFuture.supplyAsync(
        search, work -> pool.execute(new Job(urgent, tickets.incrementAndGet(), work)));
  }

  private record Job(boolean urgent, long ticket, Runnable work)
      implements Runnable, Comparable<Job> {
    @Override
    public void run() {
      work.run();
    }

    @Override
    public int compareTo(Job other) {
      return urgent != other.urgent
          ? Boolean.compare(other.urgent, urgent)
          : Long.compare(ticket, other.ticket);
    }
  }
}

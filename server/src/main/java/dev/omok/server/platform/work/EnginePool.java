package dev.omok.server.platform.work;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.netty.util.concurrent.DefaultThreadFactory;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The only threads that search: half the cores, so that the other half always serve people. A
 * {@link Scheduler} shares them out, which no managed executor can arrange.
 */
@Singleton
public final class EnginePool implements MeterBinder {
  /**
   * The solver's searches run one after another, so a longer queue would make every answer late.
   */
  private static final int SOLVES_PER_THREAD = 4;

  /** How many tasks of one kind may wait for one address: a large class, each with their own. */
  private static final int MAX_WAITING_PER_CALLER = 200;

  /** The site's pages give up after 20 seconds. */
  private static final Duration SOLVE_WITHIN = Duration.ofSeconds(15);

  /** How many of one kind may wait in all. A review of the longest game holds a third of a MiB. */
  private final int maxWaiting = Heap.share(1, MAX_WAITING_PER_CALLER + 50, 2000);

  private final int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
  private final Semaphore solves = new Semaphore(threads * SOLVES_PER_THREAD);
  private final Scheduler scheduler = new Scheduler(System::nanoTime);
  private final ExecutorService pool =
      Executors.newFixedThreadPool(threads, new DefaultThreadFactory("omok-engine", true));

  public EnginePool() {
    for (int i = 0; i < threads; i++) {
      pool.execute(this::work);
    }
  }

  /** Runs the search for a computer's move. Each game has at most one, so games bound the queue. */
  public <T> CompletableFuture<T> move(Supplier<T> search) {
    return once(Priority.MOVE, "", share -> search.get());
  }

  /** Runs a search that somebody who is solving a puzzle waits for. */
  public <T> CompletableFuture<T> puzzle(String caller, Function<Timeshare, T> search) {
    checkRoom(Priority.PUZZLE, caller);
    return once(Priority.PUZZLE, caller, search);
  }

  /** Repeats a step, in turns with everyone else's, for as long as it gives true. */
  public CompletableFuture<?> steps(Priority priority, String caller, Predicate<Timeshare> step) {
    checkRoom(priority, caller);
    return scheduler.add(priority, caller, step);
  }

  /** Runs a search for the solver's routes, or refuses it if too many are under way. */
  public <T> CompletableFuture<T> solve(String caller, Function<Timeshare, T> search) {
    if (!solves.tryAcquire()) {
      throw new UnavailableException("The solver is busy. Try again in a moment.");
    }
    return once(
        Priority.SOLVE,
        caller,
        share -> {
          try {
            return search.apply(share);
          } finally {
            solves.release();
          }
        });
  }

  /**
   * Runs a search whose answer says how far it got. In a crowd it is not refused, but cut short, so
   * that all who wait are answered in time. It is told how much of the wanted time it has.
   */
  public <T> CompletableFuture<T> solveInTime(
      String caller, Duration wanted, BiFunction<Timeshare, Duration, T> search) {
    checkRoom(Priority.SOLVE, caller);
    long due = scheduler.now() + SOLVE_WITHIN.toNanos();
    return once(
        Priority.SOLVE,
        caller,
        share -> {
          long fair = (due - scheduler.now()) / (1 + scheduler.waiting(Priority.SOLVE) / threads);
          long nanos = Math.min(wanted.toNanos(), Math.max(fair, Scheduler.SLICE.toNanos()));
          return search.apply(share, Duration.ofNanos(nanos));
        });
  }

  /** How many computer moves wait for each thread. A search that can be brief should be, if any. */
  public int movesWaiting() {
    return (scheduler.waiting(Priority.MOVE) + threads - 1) / threads;
  }

  @Override
  public void bindTo(MeterRegistry metrics) {
    int limit = threads * SOLVES_PER_THREAD;
    Gauge.builder("omok.quota.used", () -> limit - solves.availablePermits())
        .tag("quota", "searches")
        .register(metrics);
    Gauge.builder("omok.quota.limit", () -> limit).tag("quota", "searches").register(metrics);
    for (Priority priority : Priority.values()) {
      Gauge.builder("omok.engine.waiting", () -> scheduler.waiting(priority))
          .tag("kind", priority.name().toLowerCase(Locale.ROOT))
          .register(metrics);
    }
  }

  @PreDestroy
  void stop() {
    pool.shutdownNow();
  }

  private <T> CompletableFuture<T> once(
      Priority priority, String caller, Function<Timeshare, T> search) {
    AtomicReference<T> result = new AtomicReference<>();
    Predicate<Timeshare> onlyStep =
        share -> {
          result.set(search.apply(share));
          return false;
        };
    return scheduler.add(priority, caller, onlyStep).thenApply(done -> result.get());
  }

  private void checkRoom(Priority priority, String caller) {
    if (scheduler.waiting(priority) >= maxWaiting
        || scheduler.waiting(priority, caller) >= MAX_WAITING_PER_CALLER) {
      throw new UnavailableException("Too many searches are waiting. Try again in a moment.");
    }
  }

  private void work() {
    try {
      while (!pool.isShutdown()) {
        scheduler.awaitWork();
        scheduler.round();
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
  }
}

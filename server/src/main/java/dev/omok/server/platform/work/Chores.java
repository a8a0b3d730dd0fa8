package dev.omok.server.platform.work;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Work that runs by the clock, on Quarkus's worker threads, until the server stops. */
@Singleton
public final class Chores {
  private static final Logger LOG = Logger.getLogger(Chores.class);

  private final ScheduledExecutorService timer;
  private final List<Future<?>> scheduled = new CopyOnWriteArrayList<>();

  public Chores(ScheduledExecutorService timer) {
    this.timer = timer;
  }

  /** Runs a chore now, and again after each pause from its end. A failure does not end that. */
  public Future<?> every(Duration pause, Supplier<? extends CompletableFuture<?>> chore) {
    return every(Duration.ZERO, pause, chore);
  }

  /** The same, but the first time only after a delay. */
  public Future<?> every(
      Duration delay, Duration pause, Supplier<? extends CompletableFuture<?>> chore) {
    Runnable guarded =
        () -> {
          try {
            chore.get().join();
          } catch (RuntimeException e) {
            report(e);
          }
        };
    Future<?> runs =
        timer.scheduleWithFixedDelay(
            guarded, delay.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    scheduled.add(runs);
    return runs;
  }

  /** Lets work that nobody waits for go on, and logs its failure. */
  public static void detach(CompletableFuture<?> work) {
    var unused = work.whenComplete((result, failure) -> report(failure));
  }

  void stop(@Observes @Priority(0) ShutdownEvent event) {
    scheduled.forEach(runs -> runs.cancel(false));
  }

  private static void report(@Nullable Throwable failure) {
    if (failure == null) {
      return;
    }
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    LOG.log(
        cause instanceof UnavailableException ? Logger.Level.DEBUG : Logger.Level.ERROR,
        "Background work failed",
        failure);
  }
}

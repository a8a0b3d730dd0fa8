package dev.omok.server.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Background threads that have a name and do not keep the process alive. */
public final class Threads {
  private static final Logger LOG = Logger.getLogger(Threads.class);

  private Threads() {}

  public static ThreadFactory named(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Runs a task again and again until the result is shut down. A failure does not end it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static ExecutorService repeat(String name, Duration pause, Runnable task) {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(named(name));
    Runnable guarded =
        () -> {
          try {
            task.run();
          } catch (RuntimeException e) {
            report(e);
          }
        };
    timer.scheduleWithFixedDelay(guarded, 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    return timer;
  }

  /** Lets work that nobody waits for go on, and logs its failure. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static void detach(CompletableFuture<?> work) {
    work.whenComplete(
        (result, failure) -> {
          if (failure != null) {
            report(failure);
          }
        });
  }

  /** The writer has already logged an outage, once. */
  private static void report(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    LOG.log(
        cause instanceof StoreException ? Logger.Level.DEBUG : Logger.Level.ERROR,
        "Background work failed",
        failure);
  }
}

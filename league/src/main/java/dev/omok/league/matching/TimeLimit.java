package dev.omok.league.matching;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Bounds the time spent in Blossom V. JGraphT's has been reported to run for ever on some graphs,
 * and cannot be interrupted, so it gets a thread that can be left behind.
 */
record TimeLimit(Duration length) {
  /** Ten times what the largest round takes. */
  static final TimeLimit USUAL = new TimeLimit(Duration.ofSeconds(10));

  /** Empty if the time is up first. */
  <T> Optional<T> call(Supplier<Optional<T>> work) {
    return CompletableFuture.supplyAsync(work, TimeLimit::start)
        .completeOnTimeout(Optional.empty(), length.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }

  private static void start(Runnable work) {
    Thread thread = new Thread(work, "omok-matching");
    thread.setDaemon(true);
    thread.start();
  }
}

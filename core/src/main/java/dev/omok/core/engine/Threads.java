package dev.omok.core.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one search on several threads, none of which outlives it. */
final class Threads {
  private Threads() {}

  static int checked(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A search has 1 thread or more, not " + count);
    }
    return count;
  }

  /** Every thread's result, by its number. Number 0 is the calling thread. */
  static <T> List<T> run(int count, IntFunction<T> work) {
    List<CompletableFuture<T>> others =
        IntStream.range(1, count)
            .mapToObj(
                number -> CompletableFuture.supplyAsync(() -> work.apply(number), Threads::start))
            .toList();
    T own = work.apply(0);
    return Stream.concat(Stream.of(own), others.stream().map(CompletableFuture::join)).toList();
  }

  private static void start(Runnable task) {
    Thread thread = new Thread(task, "omok-search");
    thread.setDaemon(true);
    thread.start();
  }
}

package dev.omok.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs tasks on every core, and hands on their results in order. It holds only a few at a time. */
final class Pipeline<T> implements AutoCloseable {
  /** Judging one board is quicker than handing it to another thread. */
  private static final int BATCH_SIZE = 64;

  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int MAX_BATCHES = 4 * CORES;

  private final ExecutorService workers = Executors.newFixedThreadPool(CORES);
  private final Deque<CompletableFuture<List<T>>> running = new ArrayDeque<>();
  private final Consumer<T> results;
  private List<Supplier<T>> batch = new ArrayList<>();

  Pipeline(Consumer<T> results) {
    this.results = results;
  }

  void add(Supplier<T> task) {
    batch.add(task);
    if (batch.size() == BATCH_SIZE) {
      advance(MAX_BATCHES);
    }
  }

  /** Waits for every task so far, and hands on its result. */
  void drain() {
    advance(0);
  }

  private void advance(int batchesLeftRunning) {
    if (!batch.isEmpty()) {
      List<Supplier<T>> tasks = batch;
      batch = new ArrayList<>();
      running.add(
          CompletableFuture.supplyAsync(() -> tasks.stream().map(Supplier::get).toList(), workers));
    }
    while (running.size() > batchesLeftRunning) {
      running.remove().join().forEach(results);
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}

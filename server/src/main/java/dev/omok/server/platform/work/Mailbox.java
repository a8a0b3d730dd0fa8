package dev.omok.server.platform.work;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs steps one after another, each to the end of its future, on whichever thread is at hand. What
 * only the steps touch needs no lock, and no thread ever waits.
 */
public final class Mailbox {
  private final int capacity;
  private final Queue<Supplier<CompletableFuture<?>>> waiting = new ArrayDeque<>(2);
  private boolean busy;

  public Mailbox(int capacity) {
    this.capacity = capacity;
  }

  /** Queues a step, or fails as busy if too many are waiting. */
  public <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> step) {
    return enqueue(step, capacity);
  }

  /** Queues a step that must not be lost, such as tidying up, and that nobody waits for. */
  public void post(Supplier<CompletableFuture<Void>> step) {
    Chores.detach(enqueue(step, Integer.MAX_VALUE));
  }

  public synchronized boolean isIdle() {
    return !busy;
  }

  private <T> CompletableFuture<T> enqueue(Supplier<CompletableFuture<T>> step, int limit) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    synchronized (this) {
      if (waiting.size() >= limit) {
        return failedFuture(
            new UnavailableException("Too much is waiting. Send this again in a moment."));
      }
      waiting.add(
          () ->
              start(step)
                  .handle(
                      (value, failure) ->
                          failure == null
                              ? answer.complete(value)
                              : answer.completeExceptionally(failure)));
      if (busy) {
        return answer;
      }
      busy = true;
    }
    drain();
    return answer;
  }

  /** A loop, so that a long queue of steps that finish at once does not deepen the stack. */
  private void drain() {
    for (var step = next(); step != null; step = next()) {
      CompletableFuture<?> running = step.get();
      if (!running.isDone()) {
        Chores.detach(running.thenRun(this::drain));
        return;
      }
    }
  }

  private synchronized @Nullable Supplier<CompletableFuture<?>> next() {
    busy = !waiting.isEmpty();
    return waiting.poll();
  }

  private static <T> CompletableFuture<T> start(Supplier<CompletableFuture<T>> step) {
    try {
      return step.get();
    } catch (RuntimeException | Error e) {
      return failedFuture(e);
    }
  }
}

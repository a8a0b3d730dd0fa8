package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.platform.work.Timeshare;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A search that outlives its requests. It runs while anyone waits for it, pauses when the last of
 * them has been answered or has left, and goes on from there for the next.
 */
abstract class SharedSearch {
  private final List<Exchange> waiting = new ArrayList<>();
  private final CompletableFuture<Boolean> begun = new CompletableFuture<>();
  private final EnginePool engines;
  private final Priority priority;
  private @Nullable CompletableFuture<?> running;

  SharedSearch(EnginePool engines, Priority priority) {
    this.engines = engines;
    this.priority = priority;
  }

  abstract boolean isComplete();

  /** Whether there is an answer to give even if no further step is taken in time. */
  abstract boolean hasAnswer();

  /** Called on one thread at a time. */
  abstract void step(Timeshare share);

  /** Called between steps, when the search is complete or nobody waits for it. */
  void paused() {}

  /** Completes when the search is complete, or when the time is up and it has an answer. */
  final synchronized CompletableFuture<?> await(Exchange exchange, Duration time) {
    if (isComplete()) {
      return completedFuture(true);
    }
    if (running == null || running.isDone()) {
      running = engines.steps(priority, exchange.address(), this::takeTurn);
    }
    waiting.removeIf(Exchange::isOver);
    waiting.add(exchange);
    CompletableFuture<Boolean> timeIsUp =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
    return CompletableFuture.anyOf(
        running, hasAnswer() ? timeIsUp : CompletableFuture.allOf(timeIsUp, begun));
  }

  private boolean takeTurn(Timeshare share) {
    if (!goesOn()) {
      return false;
    }
    step(share);
    begun.complete(true);
    return goesOn();
  }

  private synchronized boolean goesOn() {
    waiting.removeIf(Exchange::isOver);
    if (!waiting.isEmpty() && !isComplete()) {
      return true;
    }
    waiting.clear();
    running = null;
    paused();
    return false;
  }
}

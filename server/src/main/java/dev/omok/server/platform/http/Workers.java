package dev.omok.server.platform.http;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.omok.server.platform.refusal.Refused;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the part of a route whose length a client decides, away from the event loop. */
@Singleton
public final class Workers {

  private final OpenExchanges exchanges;
  private final Executor parsers;
  private final Executor blockers;
  private final Map<Lane, WaitingLine> lanes = new EnumMap<>(Lane.class);
  private final WaitingLine toStream;

  Workers(OpenExchanges exchanges, Quotas quotas, Vertx vertx, ExecutorService quarkusWorkers) {
    this.exchanges = exchanges;
    WorkerExecutor pool =
        vertx.createSharedWorkerExecutor("omok-parser", Runtime.getRuntime().availableProcessors());
    parsers = work -> pool.executeBlocking(Executors.callable(work), false);
    blockers = quarkusWorkers;
    for (Lane lane : Lane.values()) {
      lanes.put(
          lane,
          new WaitingLine(
              quotas,
              exchange ->
                  (lane != Lane.LARGE || exchange.hasRoom(Quota.ANSWERS))
                      && exchange.take(lane.quota, 1)));
    }
    toStream = new WaitingLine(quotas, exchange -> exchange.take(Quota.STREAMS, weight(exchange)));
  }

  /**
   * A file of 128 KiB can unfold into a tree of some 2 MB, and the largest tree takes four times
   * that.
   */
  private static int weight(Exchange exchange) {
    return Math.min(4, 1 + exchange.body().length / (128 * RouteLimits.KIB));
  }

  /** For work that waits for nothing. The quotas on bodies bound its queue. */
  public <T> CompletableFuture<T> compute(Exchange exchange, Supplier<T> work) {
    return exchange.run(parsers, work);
  }

  /** For a route that returns a future: runs blocking work once the lane has a worker for it. */
  public <T> CompletableFuture<T> inLane(Lane lane, Exchange exchange, Supplier<T> work) {
    return enter(lane, exchange)
        .thenCompose(entered -> exchange.run(blockers, work))
        .whenComplete((result, failure) -> exchange.leaveLane())
        .copy();
  }

  /** Completes once the route may take a worker. Until then it holds no thread. */
  CompletableFuture<?> enter(Lane lane, Exchange exchange) {
    exchange.enterLane(lane);
    return requireNonNull(lanes.get(lane)).join(exchange, lane.patience());
  }

  /** Completes once a stream may start. If too many are under way, it waits in line. */
  public CompletableFuture<?> admitStream(Exchange exchange) {
    if (exchange.request().isEnded()) {
      return toStream.join(exchange, WaitingLine.PATIENCE);
    }
    // A body that is still arriving would pile up meanwhile.
    return exchange.take(Quota.STREAMS, 1)
        ? completedFuture(true)
        : failedFuture(WaitingLine.busy());
  }

  /** Sends a 200 that is written while it is sent. It fails only if nothing has gone out yet. */
  public CompletionStage<@Nullable Void> stream(
      Exchange exchange, AnswerStream answer, Streamed.Body body) {
    CompletableFuture<@Nullable Void> sent = new CompletableFuture<>();
    var unused =
        exchange
            .run(blockers, () -> write(body, answer))
            .whenComplete(
                (written, failure) -> exchange.onEventLoop(() -> settle(exchange, failure, sent)));
    return sent;
  }

  private static boolean write(Streamed.Body body, AnswerStream answer) {
    try {
      body.writeTo(answer);
      answer.finish();
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void settle(
      Exchange exchange, @Nullable Throwable failure, CompletableFuture<@Nullable Void> sent) {
    if (failure == null) {
      sent.complete(null);
      return;
    }
    Refused refused =
        failure instanceof UncheckedIOException
            ? new Refused(
                Refused.Kind.TIMEOUT, "timeout", "The body stopped arriving. Send it again.")
            : Refused.of(failure);
    if (exchange.context.response().headWritten()) {
      exchanges.abort(exchange);
      sent.complete(null);
    } else {
      sent.completeExceptionally(refused);
    }
  }
}

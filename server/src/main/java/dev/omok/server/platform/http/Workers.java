package dev.omok.server.platform.http;

import dev.omok.server.platform.work.Heap;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the part of a route whose length a client decides, away from the event loop. */
@Singleton
public final class Workers {
  /** Writes an answer. A problem that it throws is sent instead, if nothing has gone out yet. */
  @FunctionalInterface
  public interface Streamer {
    /**
     * @param arriving the body, if the route's is {@link RouteLimits#STREAMED}; otherwise empty
     */
    void stream(InputStream arriving, AnswerStream answer) throws IOException;
  }

  /** Making the largest answer takes about half of this. */
  private static final int HEAP_MIB_PER_BUILD = 160;

  private final OpenExchanges exchanges;
  private final Executor parsers;
  private final Executor blockers;
  private final Semaphore builders =
      new Semaphore(Heap.share(HEAP_MIB_PER_BUILD, 1, Runtime.getRuntime().availableProcessors()));
  private final Quotas quotas;
  private final WaitingLine toBuild;
  private final WaitingLine toStream;

  Workers(OpenExchanges exchanges, Quotas quotas, Vertx vertx, ExecutorService quarkusWorkers) {
    this.exchanges = exchanges;
    WorkerExecutor pool =
        vertx.createSharedWorkerExecutor("omok-parser", Runtime.getRuntime().availableProcessors());
    parsers = work -> pool.executeBlocking(Executors.callable(work), false);
    blockers = quarkusWorkers;
    this.quotas = quotas;
    toBuild =
        new WaitingLine(
            quotas, exchange -> exchange.hasRoom(Quota.ANSWERS) && builders.tryAcquire());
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

  /**
   * For an answer that may be large, or take much memory to make. The work may block. It waits in
   * line, holding nothing, until few others are being made and earlier answers have been read.
   */
  public CompletableFuture<Response> build(Exchange exchange, Supplier<Response> work) {
    Supplier<Response> counted =
        () -> {
          Response answer = work.get();
          exchange.overdraw(Quota.ANSWERS, AnswerGuard.bytesOf(answer.getEntity()).length);
          return answer;
        };
    return toBuild
        .join(exchange)
        .thenCompose(
            turn -> exchange.run(job -> blockers.execute(() -> runAndMakeWay(job)), counted));
  }

  private void runAndMakeWay(Runnable build) {
    try {
      build.run();
    } finally {
      builders.release();
      quotas.announceRoom();
    }
  }

  /** Sends a 200 that is written while it is sent. If too many are under way, it waits in line. */
  public CompletionStage<@Nullable Void> stream(
      Exchange exchange, String mediaType, Streamer streamer) {
    if (exchange.context.request().isEnded()) {
      return toStream
          .join(exchange)
          .thenComposeAsync(turn -> start(exchange, mediaType, streamer), exchange::onEventLoop);
    }
    // A body that is still arriving would pile up meanwhile.
    if (!exchange.take(Quota.STREAMS, 1)) {
      throw WaitingLine.busy();
    }
    return start(exchange, mediaType, streamer);
  }

  private CompletionStage<@Nullable Void> start(
      Exchange exchange, String mediaType, Streamer streamer) {
    ClientWait client = new ClientWait(exchange);
    BodyStream body = new BodyStream(exchange, client);
    AnswerStream answer = new AnswerStream(exchange, client, mediaType, body::hasEnded);
    body.start(answer);
    CompletableFuture<@Nullable Void> sent = new CompletableFuture<>();
    var unused =
        exchange
            .run(blockers, () -> write(streamer, body, answer))
            .whenComplete(
                (written, failure) ->
                    exchange.onEventLoop(
                        () -> {
                          body.discard();
                          settle(exchange, failure, sent);
                        }));
    return sent;
  }

  private static boolean write(Streamer streamer, BodyStream body, AnswerStream answer) {
    try (answer) {
      streamer.stream(body, answer);
      body.close();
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
    Problem problem =
        failure instanceof UncheckedIOException
            ? new Problem(408, "timeout", "The body stopped arriving. Send it again.")
            : Problem.of(failure);
    if (exchange.context.response().headWritten()) {
      exchanges.abort(exchange);
      sent.complete(null);
    } else {
      sent.completeExceptionally(problem);
    }
  }
}

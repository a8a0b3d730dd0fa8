package dev.omok.server.http;

import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
  /** Writes an answer. A problem that it throws is sent instead, if nothing has gone out yet. */
  @FunctionalInterface
  public interface Streamer {
    /**
     * @param arriving the body, if the route's is {@link RouteLimits#STREAMED}; otherwise empty
     */
    void stream(InputStream arriving, AnswerStream answer) throws IOException;
  }

  private final OpenExchanges exchanges;
  private final Executor parsers;
  private final Executor streamers;

  Workers(OpenExchanges exchanges, Vertx vertx, ExecutorService quarkusWorkers) {
    this.exchanges = exchanges;
    WorkerExecutor pool =
        vertx.createSharedWorkerExecutor("omok-parser", Runtime.getRuntime().availableProcessors());
    parsers = work -> pool.executeBlocking(Executors.callable(work), false);
    streamers = quarkusWorkers;
  }

  /** For work that waits for nothing. The quotas on bodies bound its queue. */
  public <T> CompletableFuture<T> compute(Exchange exchange, Supplier<T> work) {
    return exchange.run(parsers, work);
  }

  /** Sends a 200 that is written while it is sent, or throws a 503 if too many are under way. */
  public CompletionStage<@Nullable Void> stream(
      Exchange exchange, String mediaType, Streamer streamer) {
    if (!exchange.take(Quota.STREAMS, 1)) {
      throw Problem.busy("Too many files are being checked at once. Send this again in a moment.");
    }
    ClientWait client = new ClientWait(exchange);
    BodyStream body = new BodyStream(exchange, client);
    AnswerStream answer = new AnswerStream(exchange, client, mediaType, body::hasEnded);
    body.start(answer);
    CompletableFuture<@Nullable Void> sent = new CompletableFuture<>();
    var unused =
        exchange
            .run(streamers, () -> write(streamer, body, answer))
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

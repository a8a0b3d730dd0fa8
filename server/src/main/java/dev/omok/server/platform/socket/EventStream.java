package dev.omok.server.platform.socket;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Chores;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** An answer of server-sent events. Any thread may send or close. */
public final class EventStream implements Connection {
  private static final String HEARTBEAT = ":\n\n";

  private final Exchange exchange;
  private final HttpServerResponse response;
  private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();

  EventStream(Exchange exchange) {
    this.exchange = exchange;
    response = exchange.request().response();
    exchange.onEnd(() -> closed.complete(null));
    if (exchange.isOver()) {
      closed.complete(null);
      return;
    }
    response
        .setChunked(true)
        .setWriteQueueMaxSize(LimitedSocket.MAX_UNSENT_BYTES)
        .putHeader("Content-Type", "text/event-stream")
        // Or nginx would hold the events back until its buffer is full.
        .putHeader("X-Accel-Buffering", "no");

    Vertx vertx = exchange.vertx();
    long pulse =
        vertx.setPeriodic(
            LimitedSocket.PING_EVERY.toMillis(), timer -> write(Buffer.buffer(HEARTBEAT)));
    onClose(() -> vertx.cancelTimer(pulse));
  }

  /** What the route returns. */
  public CompletionStage<@Nullable Void> closed() {
    return closed.copy();
  }

  @Override
  public String address() {
    return exchange.address();
  }

  @Override
  public void send(byte[] text) {
    write(event(text));
  }

  @Override
  public void close(LimitedSocket.Close why) {
    end();
  }

  @Override
  public void close(LimitedSocket.Close why, Refused cause) {
    Buffer last = event(Json.error(cause));
    whileOpen(() -> response.end(last));
  }

  public void end() {
    whileOpen(response::end);
  }

  @Override
  public void onClose(Runnable action) {
    Chores.detach(closed.thenRun(action));
  }

  private static Buffer event(byte[] text) {
    return Buffer.buffer("data: ").appendBytes(text).appendString("\n\n");
  }

  private void write(Buffer event) {
    whileOpen(
        () -> {
          if (response.writeQueueFull()) {
            exchange.abort();
          } else {
            response.write(event);
          }
        });
  }

  private void whileOpen(Runnable action) {
    exchange.onEventLoop(
        () -> {
          if (!closed.isDone() && !response.ended() && !response.closed()) {
            action.run();
          }
        });
  }
}

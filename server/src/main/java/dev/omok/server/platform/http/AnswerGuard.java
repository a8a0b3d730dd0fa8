package dev.omok.server.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.omok.server.platform.refusal.Refused;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Counts every large answer against {@link Quota#ANSWERS} until its client has read it. Left to
 * Quarkus, each would wait in Netty's buffers, however many there are.
 */
final class AnswerGuard {
  private static final int PIECE_BYTES = 64 * RouteLimits.KIB;

  private final OpenExchanges exchanges;

  /**
   * An answer that a route hands to many, such as a tournament's, counts against the first alone.
   */
  private final IdentityHashMap<byte[], Set<Exchange>> readers = new IdentityHashMap<>();

  AnswerGuard(OpenExchanges exchanges) {
    this.exchanges = exchanges;
  }

  /** The bytes of a response's entity. */
  static byte[] bytesOf(@Nullable Object entity) {
    if (entity instanceof String text) {
      return text.getBytes(UTF_8);
    }
    return entity instanceof byte[] bytes ? bytes : new byte[0];
  }

  Uni<Void> sendIfLarge(ContainerResponseContext answer, Exchange exchange) {
    byte[] bytes = bytesOf(answer.getEntity());
    HttpMethod method = exchange.request().method();
    if (bytes.length <= PIECE_BYTES || method.equals(HttpMethod.HEAD)) {
      return Uni.createFrom().voidItem();
    }

    answer.setEntity(null);
    // Any other request may have changed something, so its caller must hear how it went.
    if (!admit(exchange, bytes, method.equals(HttpMethod.GET))) {
      Problems.replace(
          answer, Refused.busy("Too much is being downloaded at once. Ask again in a moment."));
      return Uni.createFrom().voidItem();
    }
    Sending sending = new Sending(exchange, bytes);
    exchange.onEventLoop(() -> sending.start(answer));
    return Uni.createFrom().completionStage(sending.done.thenRun(() -> leave(exchange, bytes)));
  }

  private synchronized boolean admit(Exchange exchange, byte[] bytes, boolean mayRefuse) {
    if (!readers.containsKey(bytes) && !exchange.holds(Quota.ANSWERS)) {
      if (!mayRefuse) {
        exchange.overdraw(Quota.ANSWERS, bytes.length);
      } else if (!exchange.take(Quota.ANSWERS, bytes.length)) {
        return false;
      }
    }
    readers.computeIfAbsent(bytes, first -> new LinkedHashSet<>()).add(exchange);
    return true;
  }

  private synchronized void leave(Exchange exchange, byte[] bytes) {
    Set<Exchange> others = requireNonNull(readers.get(bytes));
    others.remove(exchange);
    if (others.isEmpty()) {
      readers.remove(bytes);
    } else if (!others.iterator().next().holds(Quota.ANSWERS)) {
      others.iterator().next().overdraw(Quota.ANSWERS, bytes.length);
    }
  }

  /** Sends each piece once the one before it has left. It runs on the event loop. */
  private final class Sending {
    final CompletableFuture<Void> done = new CompletableFuture<>();
    private final Exchange exchange;
    private final HttpServerResponse response;
    private final byte[] bytes;

    Sending(Exchange exchange, byte[] bytes) {
      this.exchange = exchange;
      this.response = exchange.context.response();
      this.bytes = bytes;
    }

    void start(ContainerResponseContext answer) {
      answer.getStringHeaders().forEach(response.headers()::set);
      response
          .setStatusCode(answer.getStatus())
          .putHeader(HttpHeaders.CONTENT_LENGTH, Integer.toString(bytes.length));
      sendFrom(0);
    }

    private void sendFrom(int start) {
      if (exchange.isOver()) {
        done.complete(null);
        return;
      }
      int end = Math.min(start + PIECE_BYTES, bytes.length);
      Buffer piece = Buffer.buffer(Arrays.copyOfRange(bytes, start, end));
      if (end == bytes.length) {
        exchange.expectNothing();
        response.end(piece);
        done.complete(null);
      } else {
        exchange.expectWithin(ClientWait.PATIENCE, this::breakOff);
        response.write(piece).onSuccess(left -> exchange.onEventLoop(() -> sendFrom(end)));
      }
    }

    private void breakOff() {
      if (!exchange.isOver()) {
        exchanges.abort(exchange);
      }
      done.complete(null);
    }
  }
}

package dev.omok.server.platform.http;

import static dev.omok.server.platform.http.RouteLimits.KIB;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * An answer that a worker thread writes while it is sent. Most clients read nothing until they have
 * sent everything, so while the body still arrives, what they leave unread goes to a {@link
 * Backlog}. After that, writing waits for the client.
 */
public final class AnswerStream extends OutputStream {
  /** With the backlog full, a client that reads nothing for this long is taken not to read. */
  static final Duration PATIENCE_WHEN_FULL = Duration.ofSeconds(10);

  private static final int PIECE_BYTES = 64 * KIB;
  private static final int MAX_IN_FLIGHT = 4 * PIECE_BYTES;

  private final Exchange exchange;
  private final ClientWait client;
  private final String mediaType;
  private final BooleanSupplier bodyHasEnded;
  private final Backlog backlog;
  private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
  private final AtomicInteger inFlight = new AtomicInteger();
  private boolean overflowed;

  AnswerStream(
      Exchange exchange, ClientWait client, String mediaType, BooleanSupplier bodyHasEnded) {
    this.exchange = exchange;
    this.client = client;
    this.mediaType = mediaType;
    this.bodyHasEnded = bodyHasEnded;
    backlog = new Backlog(exchange);
  }

  /** Whether no more can be kept for the client. Nothing is lost, but the writer has to end. */
  public boolean hasOverflowed() {
    return overflowed;
  }

  @Override
  public void write(int oneByte) {
    piece.write(oneByte);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    piece.write(bytes, offset, length);
    if (piece.size() >= PIECE_BYTES) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    sendBacklog();
    if (piece.size() == 0 || overflowed) {
      return;
    }
    byte[] bytes = piece.toByteArray();
    if (backlog.isEmpty() && hasRoom()) {
      send(bytes);
    } else if (bodyHasEnded.getAsBoolean()) {
      catchUpOrFail();
      send(bytes);
    } else if (!backlog.add(bytes)) {
      overflowed = !catchUp(PATIENCE_WHEN_FULL);
      if (overflowed) {
        return;
      }
      send(bytes);
    }
    piece.reset();
  }

  boolean canSendBacklog() {
    return hasRoom() && !backlog.isEmpty();
  }

  /** Sends the rest and ends the answer. */
  void finish() throws IOException {
    catchUpOrFail();
    Buffer last = Buffer.buffer(piece.toByteArray());
    exchange.onEventLoop(() -> response().end(last));
  }

  @Override
  public void close() throws IOException {
    backlog.close();
  }

  private void catchUpOrFail() throws IOException {
    if (!catchUp(ClientWait.PATIENCE)) {
      throw new IOException("The client has stopped reading");
    }
  }

  /** Waits until the backlog has been sent and there is room for more. */
  private boolean catchUp(Duration patience) throws IOException {
    while (client.until(this::hasRoom, patience)) {
      if (backlog.isEmpty()) {
        return true;
      }
      sendBacklog();
    }
    return false;
  }

  private void sendBacklog() throws IOException {
    exchange.checkOpen();
    while (canSendBacklog()) {
      send(backlog.take(PIECE_BYTES));
    }
  }

  private boolean hasRoom() {
    return inFlight.get() < MAX_IN_FLIGHT;
  }

  private void send(byte[] bytes) {
    int length = bytes.length;
    inFlight.addAndGet(length);
    exchange.onEventLoop(
        () -> {
          HttpServerResponse response = response();
          if (!response.headWritten()) {
            response.setChunked(true);
          }
          response
              .write(Buffer.buffer(bytes))
              .onSuccess(
                  written -> {
                    inFlight.addAndGet(-length);
                    client.wake();
                  });
        });
  }

  private HttpServerResponse response() {
    HttpServerResponse response = exchange.context.response();
    return response.headWritten()
        ? response
        : response.putHeader(HttpHeaders.CONTENT_TYPE, mediaType);
  }
}

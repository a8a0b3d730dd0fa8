package dev.omok.server.platform.http;

import static dev.omok.server.platform.http.RouteLimits.KIB;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicInteger;

/** An answer that a worker thread writes while it is sent. Writing waits for the client to read. */
public final class AnswerStream extends OutputStream {
  public static final int PIECE_BYTES = 64 * KIB;

  private static final int MAX_IN_FLIGHT = 4 * PIECE_BYTES;

  private final Exchange exchange;
  private final ClientWait client;
  private final String mediaType;
  private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
  private final AtomicInteger inFlight = new AtomicInteger();

  public AnswerStream(Exchange exchange, String mediaType) {
    this.exchange = exchange;
    this.client = new ClientWait(exchange);
    this.mediaType = mediaType;
  }

  public ClientWait client() {
    return client;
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
    if (piece.size() > 0) {
      client.until(this::hasRoom);
      send(piece.toByteArray());
      piece.reset();
    }
  }

  /** Whether the client has read enough for another piece to be sent. */
  public boolean hasRoom() {
    return inFlight.get() < MAX_IN_FLIGHT;
  }

  /** Sends a piece without waiting for room. */
  public void send(byte[] bytes) {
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

  /** Sends the rest and ends the answer. */
  void finish() throws IOException {
    client.until(this::hasRoom);
    Buffer last = Buffer.buffer(piece.toByteArray());
    exchange.onEventLoop(() -> response().end(last));
  }

  private HttpServerResponse response() {
    HttpServerResponse response = exchange.request().response();
    return response.headWritten()
        ? response
        : response.putHeader(HttpHeaders.CONTENT_TYPE, mediaType);
  }
}

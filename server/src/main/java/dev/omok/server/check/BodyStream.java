package dev.omok.server.check;

import dev.omok.server.platform.http.ClientWait;
import dev.omok.server.platform.http.Exchange;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A body that a worker thread reads while it arrives. Before the thread waits for more, it sends
 * the answers so far, and it goes on sending them while it waits.
 */
final class BodyStream extends InputStream {
  /** A chunk has at most 16 KiB. */
  private static final int MAX_CHUNKS = 32;

  private final Exchange exchange;
  private final ClientWait client;
  private final BatchAnswer answer;
  private final Queue<Buffer> chunks = new ConcurrentLinkedQueue<>();
  private final AtomicInteger queued = new AtomicInteger();
  private volatile boolean ended;

  private InputStream current = InputStream.nullInputStream();

  // These two belong to the event loop.
  private @Nullable ReadPause pause;
  private boolean discarding;

  BodyStream(Exchange exchange, ClientWait client, BatchAnswer answer) {
    this.answer = answer;
    this.exchange = exchange;
    this.client = client;
  }

  void start() {
    HttpServerRequest request = exchange.request();
    if (request.isEnded()) {
      end();
    } else {
      exchange.onEnd(this::discard);
      exchange.inviteBody();
      request.handler(this::arrive).endHandler(end -> end()).resume();
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (length > 0 && current.available() == 0) {
      boolean last = ended;
      Buffer chunk = chunks.poll();
      if (chunk != null) {
        current = new ByteArrayInputStream(chunk.getBytes());
        if (queued.decrementAndGet() == MAX_CHUNKS / 2) {
          exchange.onEventLoop(this::resume);
        }
      } else if (last) {
        return -1;
      } else {
        answer.flush();
        client.until(() -> ended || !chunks.isEmpty() || answer.canSendBacklog());
      }
    }
    return current.read(into, offset, length);
  }

  /** Throws the rest away, so that a client which sends everything first gets to read. */
  @Override
  public void close() {
    exchange.onEventLoop(this::discard);
  }

  private void discard() {
    discarding = true;
    chunks.clear();
    resume();
  }

  private void arrive(Buffer chunk) {
    if (!discarding) {
      chunks.add(chunk);
      if (queued.incrementAndGet() >= MAX_CHUNKS && pause == null) {
        pause = ReadPause.of(exchange.request());
      }
    }
    client.wake();
  }

  private void end() {
    answer.bodyHasEnded();
    ended = true;
    resume();
    client.wake();
  }

  private void resume() {
    if (pause != null) {
      pause.lift();
      pause = null;
    }
  }
}

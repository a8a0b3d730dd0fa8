package dev.omok.server.check;

import dev.omok.server.platform.http.AnswerStream;
import dev.omok.server.platform.http.ClientWait;
import dev.omok.server.platform.http.Exchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;

/**
 * A batch's verdicts on their way out. Most clients read nothing until they have sent everything,
 * so while the body still arrives, what they leave unread goes to a {@link Backlog}. After that,
 * writing waits for the client.
 */
public final class BatchAnswer implements AutoCloseable {
  /** With the backlog full, a client that reads nothing for this long is taken not to read. */
  public static final Duration PATIENCE_WHEN_FULL = Duration.ofSeconds(10);

  private final Exchange exchange;
  private final AnswerStream out;
  private final Backlog backlog;
  private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
  private volatile boolean bodyHasEnded;
  private boolean overflowed;

  BatchAnswer(Exchange exchange, AnswerStream out) {
    this.exchange = exchange;
    this.out = out;
    backlog = new Backlog(exchange);
  }

  void bodyHasEnded() {
    bodyHasEnded = true;
  }

  /** Whether no more can be kept for the client. Nothing is lost, but the batch has to end. */
  boolean hasOverflowed() {
    return overflowed;
  }

  void writeLine(byte[] line) throws IOException {
    piece.writeBytes(line);
    piece.write('\n');
    if (piece.size() >= AnswerStream.PIECE_BYTES) {
      flush();
    }
  }

  void flush() throws IOException {
    sendBacklog();
    if (piece.size() == 0 || overflowed) {
      return;
    }
    byte[] bytes = piece.toByteArray();
    if (backlog.isEmpty() && out.hasRoom()) {
      out.send(bytes);
    } else if (bodyHasEnded) {
      catchUpOrFail();
      out.send(bytes);
    } else if (!backlog.add(bytes)) {
      overflowed = !catchUp(PATIENCE_WHEN_FULL);
      if (overflowed) {
        return;
      }
      out.send(bytes);
    }
    piece.reset();
  }

  boolean canSendBacklog() {
    return out.hasRoom() && !backlog.isEmpty();
  }

  /** Hands on all that is left. */
  void finish() throws IOException {
    catchUpOrFail();
    piece.writeTo(out);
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
    while (out.client().until(out::hasRoom, patience)) {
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
      out.send(backlog.take(AnswerStream.PIECE_BYTES));
    }
  }
}

package dev.omok.cli.bot;

import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A socket that is used only to hear that something has happened, after which its owner reads the
 * state. Nothing is lost with a message, so a broken link needs no more than opening again.
 */
final class ChangeSocket implements AutoCloseable {
  /** The server pings every ten seconds. */
  private static final Duration DEAD_AFTER = Duration.ofSeconds(15);

  private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

  private final Server server;
  private final String path;
  private final Semaphore news = new Semaphore(0);
  private volatile long heardAt;
  private @Nullable WebSocket socket;

  ChangeSocket(Server server, String path) {
    this.server = server;
    this.path = path;
  }

  /** Opens the socket unless it is known to work. A new one reports a change at once. */
  void connect() throws IOException, InterruptedException {
    boolean silent = System.nanoTime() - heardAt > DEAD_AFTER.toNanos();
    if (socket != null && !socket.isInputClosed() && !silent) {
      return;
    }
    close();
    heardAt = System.nanoTime();
    try {
      socket = server.connect(path, new Listener()).get(DEAD_AFTER.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException("no socket opened", e);
    }
  }

  /** Waits for news, but only briefly, so that a dead link is noticed. */
  boolean awaitChange() throws InterruptedException {
    boolean changed = news.tryAcquire(RETRY_AFTER.toMillis(), TimeUnit.MILLISECONDS);
    news.drainPermits();
    return changed;
  }

  void markChanged() {
    news.release();
  }

  /** Waits a moment after a failure, and sees to it that the state is read again. */
  void retryLater() throws InterruptedException {
    Thread.sleep(RETRY_AFTER.toMillis());
    markChanged();
  }

  @Override
  public void close() {
    if (socket != null) {
      socket.abort();
    }
    socket = null;
  }

  private final class Listener implements WebSocket.Listener {
    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
      markChanged();
      return onPing(from, ByteBuffer.allocate(0));
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
      heardAt = System.nanoTime();
      from.request(1);
      return null;
    }
  }
}

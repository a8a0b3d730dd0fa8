package dev.omok.server.platform.http;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Where a streaming thread waits for its client to send or to read. */
public final class ClientWait {
  /** How long a stream may stand still in both directions. */
  public static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Exchange exchange;
  private final Semaphore signs = new Semaphore(0);
  private volatile boolean late;

  ClientWait(Exchange exchange) {
    this.exchange = exchange;
  }

  /** The client has sent or read something. */
  public void wake() {
    signs.release();
  }

  public void until(BooleanSupplier ready) throws IOException {
    if (!until(ready, PATIENCE)) {
      throw new IOException("The client has stalled");
    }
  }

  /** False if the client does nothing at all for this long. Throws if it has gone. */
  public boolean until(BooleanSupplier ready, Duration patience) {
    late = false;
    while (true) {
      signs.drainPermits();
      exchange.expectWithin(patience, this::giveUp);
      exchange.checkOpen();
      boolean isReady = ready.getAsBoolean();
      if (isReady || late) {
        exchange.expectNothing();
        return isReady;
      }
      signs.acquireUninterruptibly();
    }
  }

  private void giveUp() {
    late = true;
    wake();
  }
}

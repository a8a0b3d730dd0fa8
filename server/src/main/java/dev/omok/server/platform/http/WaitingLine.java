package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.FairQueue;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Requests that wait for room in a {@link Quota}. Addresses take turns. */
final class WaitingLine {
  /** The site's pages give up after 20 seconds. */
  static final Duration PATIENCE = Duration.ofSeconds(15);

  private record Waiter(Exchange exchange, CompletableFuture<Boolean> admitted) {}

  private final FairQueue<Waiter> waiting = new FairQueue<>();
  private final Predicate<Exchange> admit;

  /**
   * @param admit takes what a request needs, or gives false if there is no room for that
   */
  WaitingLine(Quotas quotas, Predicate<Exchange> admit) {
    this.admit = admit;
    quotas.whenFreed(this::advance);
  }

  /** Completes once the request has been admitted, or fails with a 503. */
  CompletableFuture<?> join(Exchange exchange, Duration patience) {
    Waiter waiter = new Waiter(exchange, new CompletableFuture<>());
    synchronized (this) {
      exchange.expectWithin(patience, () -> giveUp(waiter));
      waiting.add(exchange.address(), waiter);
    }
    if (exchange.isOver()) {
      giveUp(waiter);
    }
    advance();
    return waiter.admitted();
  }

  private void advance() {
    for (Optional<Waiter> next = next(); next.isPresent(); next = next()) {
      next.get().exchange().expectNothing();
      next.get().admitted().complete(true);
    }
  }

  private synchronized Optional<Waiter> next() {
    return waiting.removeFirst(each -> admit.test(each.exchange()));
  }

  private void giveUp(Waiter waiter) {
    if (leave(waiter)) {
      waiter.admitted().completeExceptionally(busy());
      // It may have stood in front of others from its address.
      advance();
    }
  }

  private synchronized boolean leave(Waiter waiter) {
    return waiting.remove(waiter.exchange().address(), waiter);
  }

  static Refused busy() {
    return Refused.busy(
        "Too many requests are being worked on at once. Send this again in a moment.");
  }
}

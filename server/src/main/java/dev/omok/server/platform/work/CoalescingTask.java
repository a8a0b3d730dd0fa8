package dev.omok.server.platform.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Work that runs once at a time. All who ask for it while it is running share its next run. */
public final class CoalescingTask {
  private final Supplier<CompletableFuture<Void>> work;
  private final Mailbox runs = new Mailbox(Integer.MAX_VALUE);
  private final AtomicReference<@Nullable CompletableFuture<Void>> queued = new AtomicReference<>();

  public CoalescingTask(Supplier<CompletableFuture<Void>> work) {
    this.work = work;
  }

  /** Completes with a run that began after this call. */
  public CompletableFuture<Void> request() {
    CompletableFuture<Void> mine = new CompletableFuture<>();
    CompletableFuture<Void> other = queued.compareAndExchange(null, mine);
    if (other != null) {
      return other.copy();
    }
    Chores.detach(
        runs.submit(this::run)
            .handle(
                (done, failure) ->
                    failure == null ? mine.complete(null) : mine.completeExceptionally(failure)));
    return mine.copy();
  }

  private CompletableFuture<Void> run() {
    queued.set(null);
    return work.get();
  }
}

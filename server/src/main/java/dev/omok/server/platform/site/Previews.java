package dev.omok.server.platform.site;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.http.Addresses;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.arc.All;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.context.ManagedExecutor;
import org.eclipse.microprofile.context.ThreadContext;

/**
 * Finds a page's preview. A page matters more than its preview, so past any limit here, and while
 * the database is away, it goes without one.
 */
@Singleton
final class Previews {
  /** Per address. */
  private static final RateLimit PREVIEWS = new RateLimit(600, Duration.ofMinutes(1), "previews");

  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final int THREADS = 2;
  private static final int MAX_WAITING = 100;

  private final List<Previewer> previewers;
  private final RateLimiter limits;
  private final Addresses addresses;
  private final ManagedExecutor threads =
      ManagedExecutor.builder()
          .maxAsync(THREADS)
          .maxQueued(MAX_WAITING)
          .propagated()
          .cleared(ThreadContext.ALL_REMAINING)
          .build();

  Previews(@All List<Previewer> previewers, RateLimiter limits, Addresses addresses) {
    this.previewers = previewers;
    this.limits = limits;
    this.addresses = addresses;
  }

  @PreDestroy
  void close() {
    threads.shutdown();
  }

  /** It never fails. */
  CompletableFuture<Optional<Preview>> of(Page page, RoutingContext request) {
    List<Previewer> asked =
        previewers.stream().filter(each -> each.pages().contains(page.name())).toList();
    if (asked.isEmpty() || !limits.trySpend(PREVIEWS, addresses.of(request.request()))) {
      return completedFuture(Optional.empty());
    }
    Link link = link(page, request);
    try {
      return CompletableFuture.supplyAsync(() -> first(asked, link), threads)
          .completeOnTimeout(Optional.empty(), PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
          .exceptionally(Previews::none);
    } catch (RejectedExecutionException full) {
      return completedFuture(Optional.empty());
    }
  }

  private static Optional<Preview> first(List<Previewer> asked, Link link) {
    return asked.stream().flatMap(each -> each.preview(link).stream()).findFirst();
  }

  private static Optional<Preview> none(Throwable failure) {
    // This logs a failure that nobody foresaw.
    var unused = Refused.of(failure);
    return Optional.empty();
  }

  private Link link(Page page, RoutingContext request) {
    String path = new QueryStringDecoder(request.normalizedPath()).path().replaceFirst("/$", "");
    Map<String, String> query = new HashMap<>();
    request.queryParams().forEach(each -> query.putIfAbsent(each.getKey(), each.getValue()));
    return new Link(
        page.name(), path.substring(path.lastIndexOf('/') + 1), query, Texts.askedBy(request));
  }
}

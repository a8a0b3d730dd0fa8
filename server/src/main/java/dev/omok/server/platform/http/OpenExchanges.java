package dev.omok.server.platform.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.Unremovable;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Every request to the API that is under way on this node. */
@Singleton
final class OpenExchanges {
  private static final long CHECK_EVERY_MS = 1000;

  private final Addresses addresses;
  private final Quotas quotas;
  private final InstantSource clock;
  private final Set<Exchange> open = ConcurrentHashMap.newKeySet();

  OpenExchanges(
      Addresses addresses, Quotas quotas, InstantSource clock, Vertx vertx, MeterRegistry metrics) {
    this.addresses = addresses;
    this.quotas = quotas;
    this.clock = clock;
    Gauge.builder("omok.requests", open, Set::size).register(metrics);
    vertx.setPeriodic(CHECK_EVERY_MS, timer -> checkDeadlines(clock.millis()));
  }

  /** Call it on the event loop before any work: Vert.x tells no latecomer of a hang-up. */
  void open(RoutingContext context) {
    Exchange exchange = new Exchange(context, addresses.of(context.request()), quotas, clock);
    open.add(exchange);
    context.addEndHandler(end -> close(exchange));
    if (context.response().closed()) {
      close(exchange);
    }
  }

  /** Gives routes their {@code @Context} parameter. */
  @Produces
  @Unremovable
  Exchange current(CurrentVertxRequest request) {
    return Exchange.of(request.getCurrent());
  }

  void abort(Exchange exchange) {
    close(exchange);
    exchange.abort();
  }

  void checkDeadlines(long now) {
    open.forEach(exchange -> exchange.checkDeadline(now));
  }

  private void close(Exchange exchange) {
    open.remove(exchange);
    exchange.end();
  }
}

package dev.omok.server.platform.http;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import io.netty.util.AttributeKey;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;

/** What every request passes first, before it is known which route it is for. */
@Singleton
public final class RequestGuard {
  /** Who is opening a WebSocket: their address, and the token in their cookie if it counts. */
  public record Handshake(String address, Optional<String> sessionToken) {}

  /** Left on a connection that is about to become a WebSocket. */
  public static final AttributeKey<Handshake> HANDSHAKE = AttributeKey.valueOf("omok.handshake");

  /** Ahead of every route that Quarkus and its extensions add. */
  private static final int FIRST = -1000;

  private final OpenExchanges exchanges;
  private final Cors cors;
  private final Addresses addresses;
  private final RateLimiter limits;
  private final MetricsGuard metrics;

  RequestGuard(
      OpenExchanges exchanges,
      Cors cors,
      Addresses addresses,
      RateLimiter limits,
      MetricsGuard metrics) {
    this.exchanges = exchanges;
    this.cors = cors;
    this.addresses = addresses;
    this.limits = limits;
    this.metrics = metrics;
  }

  void install(@Observes Router router) {
    router.route().order(FIRST).handler(this::admit);
    router.errorHandler(400, context -> Problems.send(unreadable(), context.response()));
  }

  private void admit(RoutingContext context) {
    try {
      String path = readablePath(context);
      if (path.startsWith("/api")) {
        context
            .response()
            .putHeader("X-Content-Type-Options", "nosniff")
            .putHeader("Cache-Control", "no-store");
        // Each route knows what its body is, whatever the client calls it.
        context.request().headers().remove("Content-Type");
        exchanges.open(context);
        context.next();
        return;
      }
      if (path.startsWith("/ws/")) {
        prepareSocket(context.request());
      } else if (path.startsWith(MetricsGuard.PATH)) {
        metrics.check(context.request());
      }
      context.next();
      // Nothing else takes a body, and HTTP/2's wide window would let one pile up meanwhile.
      if (context.request().version() == HttpVersion.HTTP_2 && !context.request().isEnded()) {
        context.request().resume();
      }
    } catch (Refused refused) {
      Problems.send(refused, context.response());
    }
  }

  private void prepareSocket(HttpServerRequest request) {
    String address = addresses.of(request);
    cors.allow(request, false);
    limits.spend(RateLimit.REQUESTS, address);
    // Compression would cost each socket a zlib buffer, and let a small frame inflate past the
    // limit.
    request.headers().remove("Sec-WebSocket-Extensions").remove("Sec-WebSocket-Protocol");
    ((ConnectionBase) request.connection())
        .channel()
        .attr(HANDSHAKE)
        .set(new Handshake(address, SessionCookie.token(request)));
  }

  /** The path, once both it and the query have proved decodable. */
  private static String readablePath(RoutingContext context) {
    try {
      if (context.request().query() != null) {
        context.request().params();
      }
      return context.normalizedPath();
    } catch (IllegalArgumentException badEscape) {
      throw unreadable();
    }
  }

  private static Refused unreadable() {
    return Refused.invalid("The address cannot be read. Write a % in it as %25.");
  }
}

package dev.omok.server.http;

import io.netty.util.AttributeKey;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What every request passes first: the origin check, the body limit and the socket handshake. */
@Singleton
final class Gate {
  /** The client's address, left on a connection that is about to become a WebSocket. */
  static final AttributeKey<String> ADDRESS = AttributeKey.valueOf("omok.address");

  /** Ahead of every route that Quarkus and its extensions add. */
  private static final int FIRST = -1000;

  private final Set<String> origins;
  private final Addresses addresses;
  private final Semaphore bodyBudget = Body.newBudget();

  Gate(@ConfigProperty(name = "omok.origins") Optional<Set<String>> origins, Addresses addresses) {
    this.origins = origins.orElse(Set.of());
    this.addresses = addresses;
  }

  void install(@Observes Router router) {
    router.route().order(FIRST).handler(this::admit);
    router.errorHandler(400, context -> unreadable().send(context.response()));
  }

  private void admit(RoutingContext context) {
    String path;
    try {
      path = context.normalizedPath();
    } catch (IllegalArgumentException badEscape) {
      unreadable().send(context.response());
      return;
    }
    boolean api = path.startsWith("/api/");
    if (!api && !path.startsWith("/ws/")) {
      context.next();
    } else if (isForeign(context.request())) {
      new Problem(403, "foreign-origin", "Pages of another site may not use this server.")
          .send(context.response());
    } else if (!hasReadableQuery(context)) {
      unreadable().send(context.response());
    } else if (api) {
      context
          .response()
          .putHeader("X-Content-Type-Options", "nosniff")
          .putHeader("Cache-Control", "no-store");
      Body.read(context, bodyBudget);
    } else {
      prepareSocket(context);
    }
  }

  private void prepareSocket(RoutingContext context) {
    HttpServerRequest request = context.request();
    // Compression would cost each socket a zlib buffer, and let a small frame inflate past the
    // limit.
    request.headers().remove("Sec-WebSocket-Extensions").remove("Sec-WebSocket-Protocol");
    ((ConnectionBase) request.connection()).channel().attr(ADDRESS).set(addresses.of(request));
    context.next();
  }

  /** Programs send no origin. A browser's must be this server's, as the browser addressed it. */
  private boolean isForeign(HttpServerRequest request) {
    String origin = request.getHeader(HttpHeaders.ORIGIN);
    if (origin == null || origins.contains(origin)) {
      return false;
    }
    String host = String.valueOf(request.authority());
    return !origin.equalsIgnoreCase("http://" + host)
        && !origin.equalsIgnoreCase("https://" + host);
  }

  private static boolean hasReadableQuery(RoutingContext context) {
    try {
      return context.request().query() == null || context.request().params() != null;
    } catch (IllegalArgumentException badEscape) {
      return false;
    }
  }

  private static Problem unreadable() {
    return Problem.badRequest("The address cannot be read. Write a % in it as %25.");
  }
}

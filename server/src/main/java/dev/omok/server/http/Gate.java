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
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What every request passes first: the origin check, the body limit and the socket handshake. */
@Singleton
final class Gate {
  /** The client's address, left on a connection that is about to become a WebSocket. */
  static final AttributeKey<String> ADDRESS = AttributeKey.valueOf("omok.address");

  /** Ahead of every route that Quarkus and its extensions add. */
  private static final int FIRST = -1000;

  /** The routes that use the database. Checking a board costs less than counting it would. */
  private static final Pattern COUNTED =
      Pattern.compile("/ws/.*|/api/v1/(players|games|lobby|quick-match).*");

  private final Set<String> origins;
  private final Addresses addresses;
  private final Limits limits;
  private final Semaphore bodyBudget = Body.newBudget();

  Gate(
      @ConfigProperty(name = "omok.origins") Optional<Set<String>> origins,
      Addresses addresses,
      Limits limits) {
    this.origins = origins.orElse(Set.of());
    this.addresses = addresses;
    this.limits = limits;
  }

  void install(@Observes Router router) {
    router.route().order(FIRST).handler(this::admit);
    router.errorHandler(400, context -> unreadable().send(context.response()));
  }

  private void admit(RoutingContext context) {
    try {
      String path = readablePath(context);
      if (path.startsWith("/api/")) {
        check(context.request(), path);
        context
            .response()
            .putHeader("X-Content-Type-Options", "nosniff")
            .putHeader("Cache-Control", "no-store");
        Body.read(context, bodyBudget);
      } else if (path.startsWith("/ws/")) {
        check(context.request(), path);
        prepareSocket(context);
      } else {
        context.next();
      }
    } catch (Problem problem) {
      problem.send(context.response());
    }
  }

  private void check(HttpServerRequest request, String path) {
    if (isForeign(request)) {
      throw new Problem(403, "foreign-origin", "Pages of another site may not use this server.");
    }
    if (limits.areOn() && COUNTED.matcher(path).matches()) {
      limits.spend(Limit.REQUESTS, addresses.of(request));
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

  private static Problem unreadable() {
    return Problem.badRequest("The address cannot be read. Write a % in it as %25.");
  }
}

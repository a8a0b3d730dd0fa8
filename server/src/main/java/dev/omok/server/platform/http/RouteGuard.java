package dev.omok.server.platform.http;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Holds a request to the {@link RouteLimits} of the very method that will answer it. */
class RouteGuard {
  private final Cors cors;
  private final RateLimiter limits;

  RouteGuard(Cors cors, RateLimiter limits) {
    this.cors = cors;
    this.limits = limits;
  }

  /** A preflight is matched as the request that it announces, and {@link #admit} answers it. */
  @ServerRequestFilter(preMatching = true, nonBlocking = true)
  void matchPreflight(ContainerRequestContext matching, HttpServerRequest request) {
    if (Cors.isPreflight(request)) {
      matching.setMethod(request.getHeader(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD));
    }
  }

  /** Gives null to let the route run. */
  @ServerRequestFilter(nonBlocking = true)
  Uni<Response> admit(RoutingContext context, ResourceInfo route) {
    RouteLimits declared = route.getResourceMethod().getAnnotation(RouteLimits.class);
    Exchange exchange = Exchange.of(context);
    cors.allow(context.request(), declared != null && declared.anyOrigin());
    if (Cors.isPreflight(context.request())) {
      return Uni.createFrom().item(Response.noContent().build());
    }
    if (declared == null || declared.rateLimited()) {
      limits.spend(RateLimit.REQUESTS, exchange.address());
    }
    if (exchange.isOver()) {
      throw Exchange.gone();
    }
    int bodyBytes = declared == null ? RouteLimits.SMALL_BODY : declared.bodyBytes();
    return bodyBytes == RouteLimits.STREAMED
        ? Uni.createFrom().nullItem()
        : Uni.createFrom().completionStage(BodyReader.read(exchange, bodyBytes)).map(read -> null);
  }
}

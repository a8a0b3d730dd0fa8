package dev.omok.server.platform.http;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Holds a request to the {@link RouteLimits} of the very method that will answer it. */
class RouteGuard {
  private final Cors cors;
  private final RateLimiter limits;
  private final Workers workers;

  RouteGuard(Cors cors, RateLimiter limits, Workers workers) {
    this.workers = workers;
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
    exchange.checkOpen();
    int bodyBytes = declared == null ? RouteLimits.SMALL_BODY : declared.bodyBytes();
    return bodyBytes == RouteLimits.STREAMED
        ? Uni.createFrom().nullItem()
        : Uni.createFrom().completionStage(BodyReader.read(exchange, bodyBytes)).map(read -> null);
  }

  /** The last filter, so that a request takes no worker until it has passed all others. */
  @ServerRequestFilter(nonBlocking = true, priority = Priorities.USER + 100)
  Uni<Response> dispatch(
      ResteasyReactiveContainerRequestContext request, RoutingContext context, ResourceInfo route) {
    Exchange exchange = Exchange.of(context);
    request.setEntityStream(exchange.bodyStream());
    if (CompletionStage.class.isAssignableFrom(route.getResourceMethod().getReturnType())) {
      return Uni.createFrom().nullItem();
    }
    RouteLimits declared = route.getResourceMethod().getAnnotation(RouteLimits.class);
    request.getServerRequestContext().registerCompletionCallback(failure -> exchange.leaveLane());
    return Uni.createFrom()
        .completionStage(
            workers.enter(declared == null ? Lane.ORDINARY : declared.lane(), exchange))
        .map(entered -> null);
  }
}

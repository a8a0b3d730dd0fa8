package dev.omok.server.player;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * Holds a request to its route's {@link Access}, by bearer token or by cookie. This is a filter and
 * not {@code quarkus-security}, whose checks come before every filter: a preflight would be
 * refused, and a flood of wrong tokens would reach the database before any rate limit.
 */
class AccessGuard {
  /** Per address. */
  private static final RateLimit OPERATOR_TOKENS =
      new RateLimit(10, Duration.ofMinutes(1), "wrong tokens");

  private final Authenticator authenticator;
  private final OperatorKey operator;
  private final RateLimiter limits;

  AccessGuard(Authenticator authenticator, OperatorKey operator, RateLimiter limits) {
    this.authenticator = authenticator;
    this.operator = operator;
    this.limits = limits;
  }

  /** Gives null to let the route run. */
  @ServerRequestFilter(nonBlocking = true, priority = Priorities.USER + 1)
  Uni<Response> admit(RoutingContext request, ResourceInfo route) {
    Access access = route.getResourceMethod().getAnnotation(Access.class);
    if (access == null) {
      return Uni.createFrom().nullItem();
    }
    if (access.value() == Role.OPERATOR) {
      admitOperator(request);
      return Uni.createFrom().nullItem();
    }
    Optional<Credential> token = Credential.of(request.request());
    if (token.isEmpty() && (access.value() == Role.VISITOR || access.value() == Role.ANYONE)) {
      return Uni.createFrom().nullItem();
    }
    RouteLimits declared = route.getResourceMethod().getAnnotation(RouteLimits.class);
    if (token.isPresent() && declared != null && !declared.rateLimited()) {
      // The route itself may use no database, but looking up a token does.
      limits.spend(RateLimit.REQUESTS, Exchange.of(request).address());
    }
    CompletableFuture<?> admitted =
        authenticator
            .identify(token.orElseThrow(AccessGuard::noToken), Exchange.of(request).address())
            .thenAccept(found -> admit(request, found, access.value()));
    return Uni.createFrom().completionStage(admitted).map(done -> null);
  }

  private void admit(RoutingContext request, Optional<Caller> found, Role role) {
    if (role == Role.ANYONE) {
      found.ifPresent(caller -> request.put(Caller.KEY, caller));
      return;
    }
    // A page cannot drop a cookie that has ended, so that must not keep it from signing up.
    if (found.isEmpty() && role == Role.VISITOR && Credential.bearer(request.request()).isEmpty()) {
      return;
    }
    Caller caller = found.orElseThrow(Authenticator::unknownToken);
    if (role != Role.SIGNED_IN) {
      caller.checkStanding();
    }
    if (role == Role.ACCOUNT) {
      caller.checkAccount();
    }
    request.put(Caller.KEY, caller);
  }

  private void admitOperator(RoutingContext request) {
    if (!operator.isSet()) {
      throw new NotFoundException();
    }
    String address = Exchange.of(request).address();
    limits.spend(OPERATOR_TOKENS, address);
    if (!Credential.bearer(request.request()).map(operator::matches).orElse(false)) {
      throw Refused.unauthenticated(
          "bad-token", "Send \"Authorization: Bearer TOKEN\", with OMOK_ADMIN_TOKEN.");
    }
    limits.refund(OPERATOR_TOKENS, address);
  }

  static Refused noToken() {
    return Refused.unauthenticated(
        "bad-token",
        "Send \"Authorization: Bearer TOKEN\", with a token from POST /api/v1/players.");
  }
}

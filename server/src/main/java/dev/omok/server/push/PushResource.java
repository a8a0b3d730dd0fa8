package dev.omok.server.push;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.push.outbox.Subscription;
import dev.omok.server.push.outbox.SubscriptionStore;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Subscribing a device to Web Push. */
@Path("/api/v1/players/me/push")
public final class PushResource {
  /** Per player. The site sends its subscription again on each visit. */
  private static final RateLimit CHANGES =
      new RateLimit(60, Duration.ofMinutes(1), "changes of subscriptions");

  /** A whole PushSubscription will do. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  record EndedSubscription(String endpoint) {}

  private final PushHosts hosts;
  private final SubscriptionStore store;
  private final RateLimiter limits;

  PushResource(PushHosts hosts, SubscriptionStore store, RateLimiter limits) {
    this.hosts = hosts;
    this.store = store;
    this.limits = limits;
  }

  @PUT
  @Access(Role.PLAYER)
  @Operation(
      summary = "Send my notifications to this device",
      description = "The subscription ends with the session that sent it last.")
  public void subscribe(NewSubscription asked, @Context Caller caller, @Context Exchange exchange) {
    limits.spend(CHANGES, caller.id());
    Subscription subscription =
        asked.checked(
            hosts,
            exchange.request().getHeader("Origin"),
            exchange.request().getHeader("Accept-Language"));
    store.save(caller, subscription).join();
  }

  @DELETE
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Stop sending my notifications to a device")
  public void unsubscribe(EndedSubscription asked, @Context Caller caller) {
    limits.spend(CHANGES, caller.id());
    store.delete(caller.id(), asked.endpoint()).join();
  }
}

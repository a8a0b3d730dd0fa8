package dev.omok.server.player;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** The players whom one never wants to meet or hear. */
@Path("/api/v1/blocks")
public final class BlocksResource {
  @RegisterForReflection
  record Blocked(List<Player> players) {}

  private final BlockStore store;
  private final RateLimiter limits;

  BlocksResource(BlockStore store, RateLimiter limits) {
    this.store = store;
    this.limits = limits;
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> list(RoutingContext request) {
    return store.of(Caller.of(request).id()).thenApply(players -> Json.ok(new Blocked(players)));
  }

  @PUT
  @Path("{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> block(
      @PathParam("playerId") String other, RoutingContext request) {
    return set(Caller.of(request).id(), other, true);
  }

  @DELETE
  @Path("{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> unblock(
      @PathParam("playerId") String other, RoutingContext request) {
    return set(Caller.of(request).id(), other, false);
  }

  private CompletionStage<Response> set(String player, String other, boolean blocked) {
    if (player.equals(other)) {
      throw Problem.badRequest("You cannot block yourself.");
    }
    limits.spend(RateLimit.BLOCKS, player);
    return store.set(player, other, blocked).thenApply(Json::done);
  }
}

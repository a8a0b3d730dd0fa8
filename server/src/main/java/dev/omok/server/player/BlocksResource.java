package dev.omok.server.player;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The players whom one never wants to meet or hear. */
@Path("/api/v1/blocks")
public final class BlocksResource {
  /** Per player; after a block, the sockets of both players are checked again. */
  private static final RateLimit BLOCKS = new RateLimit(30, Duration.ofMinutes(1), "blocks");

  record Blocks(List<Player> players) {}

  private final BlockStore store;
  private final RateLimiter limits;

  BlocksResource(BlockStore store, RateLimiter limits) {
    this.store = store;
    this.limits = limits;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "List the players whom I block")
  public Blocks listBlocks(@Context Caller caller) {
    return new Blocks(store.of(caller.id()));
  }

  @PUT
  @Path("{playerId}")
  @Access(Role.PLAYER)
  @Operation(summary = "Block a player")
  public void block(@PathParam("playerId") String other, @Context Caller caller) {
    admit(caller, other);
    store.block(caller.id(), other);
  }

  @DELETE
  @Path("{playerId}")
  @Access(Role.PLAYER)
  @Operation(summary = "Stop blocking a player")
  public void unblock(@PathParam("playerId") String other, @Context Caller caller) {
    admit(caller, other);
    store.unblock(caller.id(), other);
  }

  private void admit(Caller caller, String other) {
    if (caller.id().equals(other)) {
      throw Refused.invalid("You cannot block yourself.");
    }
    limits.spend(BLOCKS, caller.id());
  }
}

package dev.omok.server.lobby;

import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** All that a player's feed speaks of, in one answer. */
@Path("/api/v1/players/me/pending")
public final class PendingResource {
  private final LobbyStore store;

  PendingResource(LobbyStore store) {
    this.store = store;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "Get the challenges to me, my games under way and my search")
  public LobbyStore.Pending getPending(@Context Caller caller) {
    return store.pendingFor(caller.id()).join();
  }
}

package dev.omok.server.lobby;

import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Who is waiting, and the public games. */
@Path("/api/v1/lobby")
public final class LobbyResource {
  private final LobbyStore store;

  LobbyResource(LobbyStore store) {
    this.store = store;
  }

  @GET
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List who is waiting, and the games under way")
  public Lobby getLobby(@Context Visitor visitor) {
    return store.lobby().join().without(visitor.caller().map(Caller::blocked).orElse(Set.of()));
  }
}

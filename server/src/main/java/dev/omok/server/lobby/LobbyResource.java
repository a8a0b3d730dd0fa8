package dev.omok.server.lobby;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import java.util.concurrent.CompletionStage;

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
  public CompletionStage<Response> get(RoutingContext request) {
    Set<String> blocked = Caller.ifAny(request).map(Caller::blocked).orElse(Set.of());
    return store.lobby().thenApply(lobby -> Json.ok(lobby.without(blocked)));
  }
}

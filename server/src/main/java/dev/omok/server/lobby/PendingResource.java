package dev.omok.server.lobby;

import dev.omok.server.platform.http.Json;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** All that a player's feed speaks of, in one answer. */
@Path("/api/v1/players/me/pending")
public final class PendingResource {
  private final LobbyStore store;

  PendingResource(LobbyStore store) {
    this.store = store;
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> get(RoutingContext request) {
    return store.pendingFor(Caller.of(request).id()).thenApply(Json::ok);
  }
}

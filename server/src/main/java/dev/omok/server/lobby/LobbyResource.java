package dev.omok.server.lobby;

import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** Who is waiting, and the public games. */
@Path("/api/v1/lobby")
public final class LobbyResource {
  private final LobbyStore store;

  LobbyResource(LobbyStore store) {
    this.store = store;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get() {
    return store.lobby().thenApply(Json::ok);
  }
}

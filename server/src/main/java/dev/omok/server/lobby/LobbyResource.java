package dev.omok.server.lobby;

import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.store.Summaries;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** The public games. */
@Path("/api/v1/lobby")
public final class LobbyResource {
  private final Summaries summaries;

  LobbyResource(Summaries summaries) {
    this.summaries = summaries;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get() {
    return Lobby.read(summaries).thenApply(lobby -> Json.ok(lobby::writeTo));
  }
}

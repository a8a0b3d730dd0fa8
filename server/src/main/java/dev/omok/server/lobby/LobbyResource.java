package dev.omok.server.lobby;

import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.play.GameLists;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** The public games. */
@Path("/api/v1/lobby")
public final class LobbyResource {
  private final GameLists lists;

  LobbyResource(GameLists lists) {
    this.lists = lists;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get() {
    return Lobby.read(lists).thenApply(Json::ok);
  }
}

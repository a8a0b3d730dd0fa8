package dev.omok.server.tournament;

import dev.omok.server.platform.http.Json;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** A game's place in its tournament; 204 for any other game. */
@Path("/api/v1/games/{id}/pairing")
public final class GamePairingResource {
  private final TournamentViews views;

  GamePairingResource(TournamentViews views) {
    this.views = views;
  }

  @GET
  @Access(Role.ANYONE)
  public CompletionStage<Response> get(@PathParam("id") String id, RoutingContext request) {
    return views
        .pairingOf(id, Caller.ifAny(request).map(Caller::id))
        .thenApply(pairing -> pairing.map(Json::ok).orElseGet(() -> Json.done(null)));
  }
}

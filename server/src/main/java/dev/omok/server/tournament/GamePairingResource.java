package dev.omok.server.tournament;

import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** A game's place in its tournament; 204 for any other game. */
@Path("/api/v1/games/{id}/pairing")
public final class GamePairingResource {
  private final TournamentViews views;

  GamePairingResource(TournamentViews views) {
    this.views = views;
  }

  @GET
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @APIResponse(responseCode = "204", description = "The game is in no tournament")
  @Operation(summary = "Get a game's place in its tournament")
  public TournamentViews.@Nullable GamePairing getGamePairing(
      @PathParam("id") String id, @Context Visitor visitor) {
    return views.pairingOf(id, visitor.id());
  }
}

package dev.omok.server.tournament;

import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The tournaments that a player organises or has entered, a page at a time. */
@Path("/api/v1/players/me/tournaments")
public final class MyTournamentsResource {
  private final TournamentViews views;

  MyTournamentsResource(TournamentViews views) {
    this.views = views;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "List the tournaments that I organise or have entered")
  public TournamentViews.TournamentPage listMyTournaments(
      @BeanParam PageQuery paging, @Context Caller caller) {
    return views.of(caller.id(), paging.page());
  }
}

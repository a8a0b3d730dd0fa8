package dev.omok.server.tournament;

import dev.omok.server.platform.http.Page;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** The tournaments that a player organises or has entered, a page at a time. */
@Path("/api/v1/players/me/tournaments")
public final class MyTournamentsResource {
  private final TournamentViews views;

  MyTournamentsResource(TournamentViews views) {
    this.views = views;
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> get(RoutingContext request) {
    Page page = Page.of(request);
    return views
        .of(Caller.of(request).id(), page)
        .thenApply(found -> page.answer("tournaments", found));
  }
}

package dev.omok.server.lobby;

import dev.omok.server.platform.http.Page;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** A player's own games, a page at a time. */
@Path("/api/v1/players/me/games")
public final class MyGamesResource {
  private final GameLists lists;

  MyGamesResource(GameLists lists) {
    this.lists = lists;
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> get(RoutingContext request) {
    Page page = Page.of(request);
    return lists
        .of(Caller.of(request).id(), page.limit(), page.offset())
        .thenApply(games -> page.answer("games", games));
  }
}

package dev.omok.server.lobby;

import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.play.GamePage;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** A player's own games, a page at a time. */
@Path("/api/v1/players/me/games")
public final class MyGamesResource {
  private final GameLists lists;

  MyGamesResource(GameLists lists) {
    this.lists = lists;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "List my games, 20 a page")
  public GamePage listMyGames(@BeanParam PageQuery paging, @Context Caller caller) {
    var page = paging.page();
    List<GameSummary> games = lists.of(caller.id(), page.limit(), page.offset()).join();
    return new GamePage(page.shown(games), page.number(), page.hasMore(games));
  }
}

package dev.omok.server.lobby;

import dev.omok.server.http.Json;
import dev.omok.server.http.Problem;
import dev.omok.server.play.GameLists;
import dev.omok.server.play.GameSummary;
import dev.omok.server.player.Authenticator;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;

/** A player's own games, a page at a time. */
@Path("/api/v1/players/me/games")
public final class MyGamesResource {
  private static final int PAGE_SIZE = 20;
  private static final Pattern PAGE = Pattern.compile("[1-9][0-9]{0,5}");

  @RegisterForReflection
  record Page(List<GameSummary> games, int page, boolean more) {}

  private final Authenticator authenticator;
  private final GameLists lists;

  MyGamesResource(Authenticator authenticator, GameLists lists) {
    this.authenticator = authenticator;
    this.lists = lists;
  }

  @GET
  public CompletionStage<Response> get(
      @QueryParam("page") @DefaultValue("1") String pageText, RoutingContext request) {
    if (!PAGE.matcher(pageText).matches()) {
      throw Problem.badRequest("\"page\" must be a whole number from 1 to 999999.");
    }
    int page = Integer.parseInt(pageText);
    return authenticator
        .of(request)
        // One more than a page shows whether there is another.
        .thenCompose(player -> lists.of(player.id(), PAGE_SIZE + 1, (page - 1) * PAGE_SIZE))
        .thenApply(
            games ->
                Json.ok(
                    new Page(
                        games.stream().limit(PAGE_SIZE).toList(), page, games.size() > PAGE_SIZE)));
  }
}

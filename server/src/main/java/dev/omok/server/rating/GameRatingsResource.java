package dev.omok.server.rating;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.store.GameLists;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** The ratings beside a game's seats. */
@Path("/api/v1/games/{id}/ratings")
public final class GameRatingsResource {
  private final RatingStore ratings;
  private final GameLists lists;

  GameRatingsResource(RatingStore ratings, GameLists lists) {
    this.ratings = ratings;
    this.lists = lists;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id) {
    return lists.one(id).thenCompose(ratings::inGame).thenApply(Json::ok);
  }
}

package dev.omok.server.rating;

import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.store.GameLists;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;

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
  @Operation(summary = "Get the ratings of a game's players, and what the game changed")
  public RatingStore.GameRatings getGameRatings(@PathParam("id") String id) {
    return ratings.inGame(lists.one(id).join());
  }
}

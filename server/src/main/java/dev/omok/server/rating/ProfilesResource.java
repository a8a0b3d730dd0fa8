package dev.omok.server.rating;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Page;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.concurrent.CompletionStage;

/** What anyone may know of an account. */
@Path("/api/v1/users/{username}")
public final class ProfilesResource {
  @RegisterForReflection
  record Profile(@JsonUnwrapped Player player, Map<String, RatingStore.RuleRating> ratings) {}

  private final PlayerStore players;
  private final RatingStore ratings;
  private final GameLists lists;

  ProfilesResource(PlayerStore players, RatingStore ratings, GameLists lists) {
    this.players = players;
    this.ratings = ratings;
    this.lists = lists;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> profile(@PathParam("username") String username) {
    return players
        .account(username)
        .thenCompose(
            player ->
                ratings.of(player.id()).thenApply(byRule -> Json.ok(new Profile(player, byRule))));
  }

  @GET
  @Path("games")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> games(
      @PathParam("username") String username, RoutingContext request) {
    Page page = Page.of(request);
    return players
        .account(username)
        .thenCompose(player -> lists.publicOf(player.id(), page.limit(), page.offset()))
        .thenApply(games -> page.answer("games", games));
  }
}

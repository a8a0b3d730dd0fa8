package dev.omok.server.rating;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.GamePage;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** What anyone may know of an account. */
@Path("/api/v1/users/{username}")
public final class ProfilesResource {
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
  @Operation(summary = "Get an account's ratings")
  public Profile getProfile(@PathParam("username") String username) {
    Player player = players.account(username).join();
    return new Profile(player, ratings.of(player.id()));
  }

  @GET
  @Path("games")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List an account's rated and listed games, 20 a page")
  public GamePage listPublicGames(
      @PathParam("username") String username, @BeanParam PageQuery paging) {
    String player = players.account(username).join().id();
    Page page = paging.page();
    List<GameSummary> games = lists.publicOf(player, page.limit(), page.offset()).join();
    return new GamePage(page.shown(games), page.number(), page.hasMore(games));
  }
}

package dev.omok.server.browse;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.PastGames;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Looking around: recent games, small boards, and other players. */
@Path("/api/v1")
public final class BrowseResource {
  /** Per address. Each may read every account's name. */
  private static final RateLimit SEARCHES =
      new RateLimit(300, Duration.ofMinutes(1), "searches for players");

  /** Per address. Each may replay a page of games. */
  private static final RateLimit BOARDS =
      new RateLimit(600, Duration.ofMinutes(1), "requests for small boards");

  private static final int MAX_BOARDS = 20;
  private static final int MAX_NAME = 60;

  record RecentGames(List<GameSummary> games) {}

  record ActivePlayers(List<Showcase.ActivePlayer> players) {}

  record FoundAccounts(List<Player> players) {}

  record GameBoards(List<SmallBoards.SmallBoard> boards) {}

  private final Showcase showcase;
  private final SmallBoards boards;
  private final PlayerStore players;
  private final RateLimiter limits;

  BrowseResource(Showcase showcase, SmallBoards boards, PlayerStore players, RateLimiter limits) {
    this.showcase = showcase;
    this.boards = boards;
    this.players = players;
    this.limits = limits;
  }

  @GET
  @Path("recent/games")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List the six public games that ended last")
  public RecentGames listRecentGames(@Context Visitor visitor) {
    return new RecentGames(showcase.recentGames(blockedBy(visitor)));
  }

  @GET
  @Path("recent/players")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List the 20 accounts that last finished a public game")
  public ActivePlayers listActivePlayers(@Context Visitor visitor) {
    return new ActivePlayers(showcase.activePlayers(blockedBy(visitor)));
  }

  @GET
  @Path("boards")
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "Get the stones of up to 20 games",
      description = "`games` is their ids, parted by commas. An unknown id is left out.")
  public GameBoards listSmallBoards(
      @QueryParam("games") @DefaultValue("") String games, @Context Exchange exchange) {
    List<String> ids = List.of(games.split(",", -1));
    if (ids.size() > MAX_BOARDS) {
      throw Refused.wrong("games", "up to " + MAX_BOARDS + " ids, parted by commas");
    }
    limits.spend(BOARDS, exchange.address());
    return new GameBoards(ids.stream().distinct().flatMap(id -> boards.of(id).stream()).toList());
  }

  @GET
  @Path("users")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Find up to 20 accounts by a part of their name")
  public FoundAccounts findAccounts(
      @QueryParam("name")
          @DefaultValue("")
          @Size(max = MAX_NAME, message = "text of up to {max} characters")
          String name,
      @Context Exchange exchange) {
    limits.spend(SEARCHES, exchange.address());
    return new FoundAccounts(showcase.accounts(name));
  }

  @GET
  @Path("head-to-head/{username}")
  @Access(Role.PLAYER)
  @Operation(summary = "Count my wins, draws and losses against an account")
  public PastGames.HeadToHead getHeadToHead(
      @PathParam("username") String username, @Context Caller caller) {
    return showcase.results(caller.id(), players.account(username).join().id());
  }

  private static Set<String> blockedBy(Visitor visitor) {
    return visitor.caller().map(Caller::blocked).orElse(Set.of());
  }
}

package dev.omok.server.lobby;

import dev.omok.core.game.Terms;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.api.NewGameLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Pairs waiting players. A search lives in the store, so it survives a dropped link or a node. */
@Path("/api/v1/quick-match")
public final class QuickMatchResource {
  /** Per player; each is remembered for an hour. */
  private static final RateLimit CANCELLATIONS =
      new RateLimit(60, Duration.ofMinutes(1), "cancelled searches");

  private final Searches searches;
  private final NewGameLimits newGameLimits;
  private final RateLimiter limits;

  QuickMatchResource(Searches searches, NewGameLimits newGameLimits, RateLimiter limits) {
    this.searches = searches;
    this.newGameLimits = newGameLimits;
    this.limits = limits;
  }

  @POST
  @Access(Role.PLAYER)
  @Operation(summary = "Look for an opponent with the same settings")
  public SearchJson startSearch(
      NewSearch asked, @Context Caller caller, @Context Exchange exchange) {
    Terms terms = asked.terms();
    if (caller.player().bot()) {
      throw Refused.forbidden(
          "people-only", "Quick match is for people. A bot lists a game or is challenged.");
    }
    newGameLimits.checkNewGame(caller, exchange.address(), terms);
    return searches.start(caller.player(), asked);
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "Ask how the search stands, which keeps it alive")
  public SearchJson pollSearch(@Context Caller caller) {
    return searches.poll(caller.id());
  }

  @DELETE
  @Access(Role.PLAYER)
  @Operation(
      summary = "Cancel a search",
      description = "Without an id, a search that has matched stands.")
  public SearchJson cancelSearch(
      @QueryParam("id") @Pattern(regexp = NewSearch.ID, message = NewSearch.ID_RULE)
          @Nullable String id,
      @Context Caller caller) {
    if (id != null) {
      limits.spend(CANCELLATIONS, caller.id());
    }
    return searches.cancel(caller.id(), Optional.ofNullable(id));
  }
}

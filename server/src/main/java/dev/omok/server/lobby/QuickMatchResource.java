package dev.omok.server.lobby;

import dev.omok.core.board.Board;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.Range;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.play.SettingsRequest;
import dev.omok.server.play.api.NewGameLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pairs waiting players. A search lives in the store, so it survives a dropped link or a node. */
@Path("/api/v1/quick-match")
@RegisterForReflection
public final class QuickMatchResource {
  private static final Pattern ID = Pattern.compile("[\\w-]{1,40}");

  record SearchRequest(
      Optional<String> id,
      Optional<String> opponentId,
      Optional<Rule> rule,
      @Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Opening> opening,
      Optional<Clock> clock,
      Optional<Boolean> rated)
      implements SettingsRequest {}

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
  public CompletionStage<Response> start(RoutingContext request) {
    SearchRequest asked = Exchange.of(request).json(SearchRequest.class);
    Searches.Wish wish =
        new Searches.Wish(
            asked.id().map(QuickMatchResource::checked),
            asked.settings(),
            asked.terms().rated(),
            asked.opponentId());
    if (Caller.of(request).player().bot()) {
      throw new Problem(
          403, "people-only", "Quick match is for people. A bot lists a game or is challenged.");
    }
    return newGameLimits
        .toNewGame(request, asked.terms())
        .thenCompose(caller -> searches.start(caller, wish))
        .thenApply(Json::ok);
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> poll(RoutingContext request) {
    return searches.poll(Caller.of(request).id()).thenApply(Json::ok);
  }

  @DELETE
  @Access(Role.PLAYER)
  public CompletionStage<Response> cancel(
      @QueryParam("id") @Nullable String id, RoutingContext request) {
    String player = Caller.of(request).id();
    if (id == null) {
      return searches.cancel(player).thenApply(Json::ok);
    }
    limits.spend(RateLimit.CANCELLATIONS, player);
    return searches.cancel(player, checked(id)).thenApply(Json::ok);
  }

  private static String checked(String id) {
    if (!ID.matcher(id).matches()) {
      throw JsonBody.wrong("id", "text of 1 to 40 letters, digits, - and _");
    }
    return id;
  }
}

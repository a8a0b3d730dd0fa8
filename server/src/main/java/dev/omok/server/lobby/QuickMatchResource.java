package dev.omok.server.lobby;

import dev.omok.core.board.Board;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.db.ServiceClock;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.Range;
import dev.omok.server.lobby.SeekStore.Pairing;
import dev.omok.server.lobby.SeekStore.Seek;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.NewGameLimits;
import dev.omok.server.play.SettingsRequest;
import dev.omok.server.player.Authenticator;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Pairs waiting players. A search lives in the store, so it survives a dropped link or a node. */
@Path("/api/v1/quick-match")
@RegisterForReflection
public final class QuickMatchResource {
  record SearchRequest(
      Optional<Rule> rule,
      @Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Opening> opening,
      Optional<Clock> clock)
      implements SettingsRequest {}

  record Search(String status, @Nullable String gameId) {}

  private final SeekStore seeks;
  private final Authenticator authenticator;
  private final NewGameLimits newGameLimits;
  private final ServiceClock clock;
  private final Secrets secrets;

  QuickMatchResource(
      SeekStore seeks,
      Authenticator authenticator,
      NewGameLimits newGameLimits,
      ServiceClock clock,
      Secrets secrets) {
    this.seeks = seeks;
    this.authenticator = authenticator;
    this.newGameLimits = newGameLimits;
    this.clock = clock;
    this.secrets = secrets;
  }

  @POST
  public CompletionStage<Response> start(RoutingContext request) {
    Settings settings = Exchange.of(request).json(SearchRequest.class).settings();
    return newGameLimits
        .toNewGame(request)
        .thenCompose(
            player -> pairing().thenCompose(pairing -> seeks.start(player.id(), settings, pairing)))
        .thenApply(QuickMatchResource::status);
  }

  @GET
  public CompletionStage<Response> renew(RoutingContext request) {
    return authenticator
        .of(request)
        .thenCompose(player -> pairing().thenCompose(pairing -> seeks.renew(player.id(), pairing)))
        .thenApply(QuickMatchResource::status);
  }

  @DELETE
  public CompletionStage<Response> cancel(RoutingContext request) {
    return authenticator
        .of(request)
        .thenCompose(player -> seeks.cancel(player.id()))
        .thenApply(QuickMatchResource::status);
  }

  private CompletableFuture<Pairing> pairing() {
    return clock
        .now()
        .thenApply(now -> new Pairing(GameIds.next(secrets), secrets.coinToss(), now));
  }

  private static Response status(Optional<Seek> seek) {
    String gameId = seek.map(Seek::gameId).orElse(null);
    String status = gameId != null ? "matched" : seek.isPresent() ? "waiting" : "none";
    return Json.ok(new Search(status, gameId));
  }
}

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
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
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
      Optional<Clock> clock,
      Optional<Boolean> rated)
      implements SettingsRequest {}

  record Search(String status, @Nullable String gameId) {}

  private final SeekStore seeks;
  private final NewGameLimits newGameLimits;
  private final ServiceClock clock;
  private final Secrets secrets;

  QuickMatchResource(
      SeekStore seeks, NewGameLimits newGameLimits, ServiceClock clock, Secrets secrets) {
    this.seeks = seeks;
    this.newGameLimits = newGameLimits;
    this.clock = clock;
    this.secrets = secrets;
  }

  @POST
  @Access(Role.PLAYER)
  public CompletionStage<Response> start(RoutingContext request) {
    SearchRequest asked = Exchange.of(request).json(SearchRequest.class);
    Seek seek = new Seek(asked.settings(), asked.terms(), null);
    return newGameLimits
        .toNewGame(request, seek.terms())
        .thenCompose(this::pairing)
        .thenCompose(pairing -> seeks.start(Caller.of(request).id(), seek, pairing))
        .thenApply(QuickMatchResource::status);
  }

  @GET
  @Access(Role.PLAYER)
  public CompletionStage<Response> renew(RoutingContext request) {
    Caller caller = Caller.of(request);
    return pairing(caller)
        .thenCompose(pairing -> seeks.renew(caller.id(), pairing))
        .thenApply(QuickMatchResource::status);
  }

  @DELETE
  @Access(Role.PLAYER)
  public CompletionStage<Response> cancel(RoutingContext request) {
    return seeks.cancel(Caller.of(request).id()).thenApply(QuickMatchResource::status);
  }

  private CompletableFuture<Pairing> pairing(Caller seeker) {
    return clock
        .now()
        .thenApply(
            now -> new Pairing(GameIds.next(secrets), secrets.coinToss(), now, seeker.blocked()));
  }

  private static Response status(Optional<Seek> seek) {
    String gameId = seek.map(Seek::gameId).orElse(null);
    String status = gameId != null ? "matched" : seek.isPresent() ? "waiting" : "none";
    return Json.ok(new Search(status, gameId));
  }
}

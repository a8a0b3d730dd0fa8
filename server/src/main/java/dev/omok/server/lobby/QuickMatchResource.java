package dev.omok.server.lobby;

import dev.omok.core.game.Settings;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.Secrets;
import dev.omok.server.play.Admission;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.SharedJson;
import dev.omok.server.player.Players;
import dev.omok.server.store.SeekStore;
import dev.omok.server.store.SeekStore.Pairing;
import dev.omok.server.store.SeekStore.Seek;
import dev.omok.server.store.ServiceClock;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Pairs waiting players. A search lives in the store, so it survives a dropped link or a node. */
@Path("/api/v1/quick-match")
public final class QuickMatchResource {
  private final SeekStore seeks;
  private final Players players;
  private final Admission admission;
  private final ServiceClock clock;
  private final Secrets secrets;

  QuickMatchResource(
      SeekStore seeks, Players players, Admission admission, ServiceClock clock, Secrets secrets) {
    this.seeks = seeks;
    this.players = players;
    this.admission = admission;
    this.clock = clock;
    this.secrets = secrets;
  }

  @POST
  public CompletionStage<Response> start(RoutingContext request) {
    Settings settings =
        SharedJson.readSettings(
            Exchange.of(request).fields().only("rule", "size", "opening", "clock"));
    return admission
        .toNewGame(request)
        .thenCompose(
            player -> pairing().thenCompose(pairing -> seeks.start(player.id(), settings, pairing)))
        .thenApply(QuickMatchResource::status);
  }

  @GET
  public CompletionStage<Response> renew(RoutingContext request) {
    return players
        .of(request)
        .thenCompose(player -> pairing().thenCompose(pairing -> seeks.renew(player.id(), pairing)))
        .thenApply(QuickMatchResource::status);
  }

  @DELETE
  public CompletionStage<Response> cancel(RoutingContext request) {
    return players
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
    return Json.ok(
        json -> {
          json.writeStringField("status", status);
          json.writeStringField("gameId", gameId);
        });
  }
}

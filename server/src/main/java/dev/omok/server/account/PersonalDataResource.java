package dev.omok.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Named;
import dev.omok.core.format.Format;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Player;
import dev.omok.server.player.Role;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A player takes their data, or erases themselves. */
@Path("/api/v1/players")
@RegisterForReflection
public final class PersonalDataResource {
  enum Export implements Named {
    JSON,
    SGF
  }

  record Farewell(Optional<String> password) {}

  private final Lifecycle lifecycle;
  private final GameRecords games;
  private final Credentials credentials;
  private final Workers workers;
  private final RateLimiter limits;

  PersonalDataResource(
      Lifecycle lifecycle,
      GameRecords games,
      Credentials credentials,
      Workers workers,
      RateLimiter limits) {
    this.lifecycle = lifecycle;
    this.games = games;
    this.credentials = credentials;
    this.workers = workers;
    this.limits = limits;
  }

  @GET
  @Path("me/export")
  @Access(Role.OWNER)
  public CompletionStage<@Nullable Void> export(RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    String player = Caller.of(request).id();
    Export format =
        JsonBody.choice("format", request.request().getParam("format", "json"), Export.class);
    limits.spend(RateLimit.EXPORTS, player);
    return format == Export.SGF
        ? workers.stream(
            exchange,
            exchange.typeForText(Format.SGF.mediaType()) + ";charset=UTF-8",
            (body, answer) -> games.writeSgf(player, answer))
        : workers.stream(
            exchange,
            "application/json",
            (body, answer) -> Json.write(answer, lifecycle.export(player).join()));
  }

  @DELETE
  @Path("me")
  @Access(Role.OWNER)
  public CompletionStage<Response> erase(RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    Player player = Caller.of(request).player();
    Optional<String> password = exchange.json(Farewell.class).password();
    CompletableFuture<?> sure =
        player.hasAccount()
            ? credentials.byPassword(
                exchange, player.name(), password.orElseThrow(() -> JsonBody.missing("password")))
            : completedFuture(null);
    return sure.thenCompose(checked -> lifecycle.erase(player.id())).thenApply(Json::done);
  }
}

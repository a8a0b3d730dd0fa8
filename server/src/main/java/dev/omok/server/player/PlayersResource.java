package dev.omok.server.player;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.SessionCookie;
import dev.omok.server.player.SessionStore.NewSession;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** New guests, their names, and carrying an identity to another device. */
@Path("/api/v1/players")
@RegisterForReflection
public final class PlayersResource {
  private static final int CODE_LENGTH = 12;
  private static final Duration CODE_VALID_FOR = Duration.ofMinutes(10);

  record Naming(Optional<String> name) {}

  /**
   * @param renamed whether the player has yet to read that the operator has changed their name
   */
  record Me(@JsonUnwrapped Player player, boolean renamed) {}

  record TransferOffer(String code, long expiresInSeconds) {}

  record Transfer(String code) {}

  private final PlayerStore players;
  private final Lifecycle lifecycle;
  private final SessionStore sessions;
  private final Logins logins;
  private final Secrets secrets;
  private final RateLimiter limits;
  private final InstantSource wall;

  PlayersResource(
      PlayerStore players,
      Lifecycle lifecycle,
      SessionStore sessions,
      Logins logins,
      Secrets secrets,
      RateLimiter limits,
      InstantSource wall) {
    this.players = players;
    this.lifecycle = lifecycle;
    this.sessions = sessions;
    this.logins = logins;
    this.secrets = secrets;
    this.limits = limits;
    this.wall = wall;
  }

  @POST
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> create(RoutingContext request) {
    boolean korean =
        String.valueOf(request.request().getHeader("Accept-Language")).startsWith("ko");
    String name =
        name(request).orElseGet(() -> (korean ? "손님 " : "Guest ") + secrets.text("0123456789", 4));
    limits.spend(RateLimit.NEW_PLAYERS, Exchange.of(request).address());
    NewSession session = logins.newSession(request);
    return sessions
        .welcome(new Player(secrets.playerId(), name), session)
        .thenApply(
            player ->
                Json.response(201, Logins.handOver(request, player, session.token())).build());
  }

  /**
   * This also renews the site's cookie, or moves a token into it. A page cannot see whether it has
   * a cookie, so for a page without one the answer is a 204 and no error.
   */
  @GET
  @Path("me")
  @Access(Role.VISITOR)
  public CompletionStage<Response> me(RoutingContext request) {
    if (Caller.ifAny(request).isEmpty() && SessionCookie.isWanted(request.request())) {
      return completedFuture(Json.done(null));
    }
    Caller caller = Caller.ifAny(request).orElseThrow(AccessGuard::noToken);
    return logins
        .renew(request, caller.player())
        .thenCompose(login -> players.isRenamed(caller.id()))
        .thenApply(renamed -> Json.ok(new Me(caller.player(), renamed)));
  }

  @DELETE
  @Path("me/renamed")
  @Access(Role.PLAYER)
  public CompletionStage<Response> dismissRenamed(RoutingContext request) {
    return players.dismissRenamed(Caller.of(request).id()).thenApply(Json::done);
  }

  @PATCH
  @Path("me")
  @Access(Role.PLAYER)
  public CompletionStage<Response> rename(RoutingContext request) {
    Caller caller = Caller.of(request);
    String name = name(request).orElseThrow(() -> JsonBody.missing("name"));
    caller.checkMaySpeak(wall.millis());
    limits.spend(RateLimit.RENAMES, caller.id());
    return lifecycle.rename(new Player(caller.id(), name)).thenApply(Json::ok);
  }

  @POST
  @Path("me/transfer")
  @Access(Role.PLAYER)
  public CompletionStage<Response> offerTransfer(RoutingContext request) {
    String code = secrets.code(CODE_LENGTH);
    return sessions
        .offerTransfer(Caller.of(request), Secrets.hashOfCode(code), CODE_VALID_FOR)
        .thenApply(stored -> Json.ok(new TransferOffer(code, CODE_VALID_FOR.toSeconds())));
  }

  @POST
  @Path("transfer")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> redeemTransfer(RoutingContext request) {
    String code = Exchange.of(request).json(Transfer.class).code();
    limits.spend(RateLimit.TRANSFERS, Exchange.of(request).address());
    NewSession session = logins.newSession(request);
    return sessions
        .redeemTransfer(Secrets.hashOfCode(code), session)
        .thenApply(
            player ->
                Json.ok(
                    Logins.handOver(
                        request, player.orElseThrow(PlayersResource::badCode), session.token())));
  }

  private static Optional<String> name(RoutingContext request) {
    return Exchange.of(request).json(Naming.class).name().map(PlayerNames::guestName);
  }

  private static Problem badCode() {
    return new Problem(
        400, "bad-code", "This code is wrong, used or expired. Get a new one on the other device.");
  }
}

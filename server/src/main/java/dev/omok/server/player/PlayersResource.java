package dev.omok.server.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.game.Chat;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import dev.omok.server.http.RateLimit;
import dev.omok.server.http.RateLimiter;
import dev.omok.server.http.RouteLimits;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** New players, their names, and carrying an identity to another device. */
@Path("/api/v1/players")
@RegisterForReflection
public final class PlayersResource {
  static final int MAX_NAME_LENGTH = 30;

  private static final int ID_LENGTH = 10;

  /** About 238 bits. */
  private static final int TOKEN_LENGTH = 40;

  /** No 0, O, 1, I or L, which people mistake for each other. */
  private static final String CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

  private static final int CODE_LENGTH = 12;
  private static final Duration CODE_VALID_FOR = Duration.ofMinutes(10);

  record Naming(Optional<String> name) {}

  record Login(@JsonUnwrapped Player player, String token) {}

  record TransferOffer(String code, long expiresInSeconds) {}

  record Transfer(String code) {}

  private final Authenticator authenticator;
  private final PlayerStore store;
  private final Secrets secrets;
  private final RateLimiter limits;

  PlayersResource(
      Authenticator authenticator, PlayerStore store, Secrets secrets, RateLimiter limits) {
    this.authenticator = authenticator;
    this.store = store;
    this.secrets = secrets;
    this.limits = limits;
  }

  @POST
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> create(RoutingContext request) {
    String name = name(request).orElseGet(() -> "Guest " + secrets.text("0123456789", 4));
    limits.spend(RateLimit.NEW_PLAYERS, Exchange.of(request).address());
    String token = secrets.id(TOKEN_LENGTH);
    return store
        .create(new Player(secrets.id(ID_LENGTH), name), Secrets.hash(token))
        .thenApply(player -> withToken(201, player, token));
  }

  @GET
  @Path("me")
  public CompletionStage<Response> me(RoutingContext request) {
    return authenticator.of(request).thenApply(Json::ok);
  }

  @PATCH
  @Path("me")
  public CompletionStage<Response> rename(RoutingContext request) {
    String name = name(request).orElseThrow(() -> JsonBody.missing("name"));
    return authenticator.of(request).thenCompose(player -> rename(new Player(player.id(), name)));
  }

  @POST
  @Path("me/transfer")
  public CompletionStage<Response> offerTransfer(RoutingContext request) {
    String code = secrets.text(CODE_ALPHABET, CODE_LENGTH);
    return authenticator
        .of(request)
        .thenCompose(player -> store.offerTransfer(player, Secrets.hash(code), CODE_VALID_FOR))
        .thenApply(
            stored ->
                Json.ok(
                    new TransferOffer(
                        code.replaceAll("(.{4})(?=.)", "$1-"), CODE_VALID_FOR.toSeconds())));
  }

  @POST
  @Path("transfer")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> redeemTransfer(RoutingContext request) {
    String typed = Exchange.of(request).json(Transfer.class).code();
    limits.spend(RateLimit.TRANSFERS, Exchange.of(request).address());
    String code = typed.toUpperCase(Locale.ROOT).replaceAll("[\\s\\p{Z}\\p{Pd}]", "");
    String token = secrets.id(TOKEN_LENGTH);
    return store
        .redeemTransfer(Secrets.hash(code), Secrets.hash(token))
        .thenApply(player -> withToken(200, player.orElseThrow(PlayersResource::badCode), token));
  }

  private CompletionStage<Response> rename(Player player) {
    limits.spend(RateLimit.RENAMES, player.id());
    return store.rename(player).thenApply(Json::ok);
  }

  private static Optional<String> name(RoutingContext request) {
    return Exchange.of(request)
        .json(Naming.class)
        .name()
        .map(
            name ->
                Chat.oneLine(name, MAX_NAME_LENGTH)
                    .orElseThrow(
                        () ->
                            new Problem(
                                400,
                                "bad-name",
                                "A name has 1 to " + MAX_NAME_LENGTH + " characters.")));
  }

  private static Problem badCode() {
    return new Problem(
        400, "bad-code", "This code is wrong, used or expired. Get a new one on the other device.");
  }

  private static Response withToken(int status, Player player, String token) {
    return Json.response(status, new Login(player, token)).build();
  }
}

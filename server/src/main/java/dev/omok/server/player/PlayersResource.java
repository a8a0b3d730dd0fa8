package dev.omok.server.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.SessionCookie;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.player.SessionStore.NewSession;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** New guests, their names, and carrying an identity to another device. */
@Path("/api/v1/players")
public final class PlayersResource {
  /** Per player; a new name is sent to every socket of their games. */
  private static final RateLimit RENAMES =
      new RateLimit(10, Duration.ofMinutes(1), "changes of name");

  /** Per address; guessing a transfer code must be hopeless. */
  private static final RateLimit TRANSFERS =
      new RateLimit(150, Duration.ofMinutes(1), "transfer codes");

  private static final int CODE_LENGTH = 12;
  private static final Duration CODE_VALID_FOR = Duration.ofMinutes(10);

  record NewGuest(Optional<String> name) {}

  record NewName(String name) {}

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
  @ResponseStatus(201)
  @Operation(summary = "Become a player")
  public Logins.Login createPlayer(NewGuest guest, @Context Exchange exchange) {
    String name =
        guest
            .name()
            .map(PlayerNames::guestName)
            .orElseGet(
                () ->
                    Texts.askedBy(exchange)
                        .get("account.guest", Map.of("number", secrets.text("0123456789", 4))));
    limits.spend(Logins.NEW_PLAYERS, exchange.address());
    NewSession session = logins.newSession(exchange);
    Player player = sessions.welcome(new Player(secrets.playerId(), name), session).join();
    return Logins.handOver(exchange.request(), player, session.token());
  }

  /**
   * This also renews the site's cookie, or moves a token into it. A page cannot see whether it has
   * a cookie, so a page without one gets a 204 and no error.
   */
  @GET
  @Path("me")
  @Access(Role.VISITOR)
  @APIResponse(responseCode = "204", description = "The site's page has no session")
  @Operation(summary = "Tell whose token this is")
  public @Nullable Me getMe(@Context Visitor visitor, @Context Exchange exchange) {
    if (visitor.caller().isEmpty() && SessionCookie.isWanted(exchange.request())) {
      return null;
    }
    Caller caller = visitor.caller().orElseThrow(AccessGuard::noToken);
    logins.renew(exchange.request(), caller, caller.player());
    return new Me(caller.player(), players.isRenamed(caller.id()));
  }

  @DELETE
  @Path("me/renamed")
  @Access(Role.PLAYER)
  @Operation(summary = "Confirm that I know of the name that the operator gave me")
  public void dismissRenamed(@Context Caller caller) {
    players.dismissRenamed(caller.id());
  }

  @PATCH
  @Path("me")
  @Access(Role.PLAYER)
  @Operation(summary = "Change my name")
  public Player rename(NewName asked, @Context Caller caller) {
    String name = PlayerNames.guestName(asked.name());
    caller.checkMaySpeak(wall.millis());
    limits.spend(RENAMES, caller.id());
    return lifecycle.rename(new Player(caller.id(), name));
  }

  @POST
  @Path("me/transfer")
  @Access(Role.PLAYER)
  @Operation(summary = "Get a code that brings this player to another device")
  public TransferOffer startTransfer(@Context Caller caller) {
    String code = secrets.code(CODE_LENGTH);
    sessions.offerTransfer(caller, Secrets.hashOfCode(code), CODE_VALID_FOR).join();
    return new TransferOffer(code, CODE_VALID_FOR.toSeconds());
  }

  @POST
  @Path("transfer")
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "Trade a transfer code for a token",
      description = "The code comes from POST /players/me/transfer.")
  public Logins.Login finishTransfer(Transfer transfer, @Context Exchange exchange) {
    limits.spend(TRANSFERS, exchange.address());
    NewSession session = logins.newSession(exchange);
    Player player =
        sessions
            .redeemTransfer(Secrets.hashOfCode(transfer.code()), session)
            .join()
            .orElseThrow(PlayersResource::badCode);
    return Logins.handOver(exchange.request(), player, session.token());
  }

  private static Refused badCode() {
    return Refused.invalid(
        "bad-code", "This code is wrong, used or expired. Get a new one on the other device.");
  }
}

package dev.omok.server.account;

import dev.omok.core.board.Named;
import dev.omok.core.format.Format;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Streamed;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Lifecycle;
import dev.omok.server.player.Role;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** A player takes their data, or erases themselves. */
@Path("/api/v1/players")
public final class PersonalDataResource {
  /** Per player. */
  private static final RateLimit EXPORTS =
      new RateLimit(6, Duration.ofMinutes(10), "downloads of your data");

  public enum ExportFormat implements Named {
    JSON,
    SGF
  }

  record Erasure(Optional<String> password) {}

  private final Lifecycle lifecycle;
  private final GameRecords games;
  private final Credentials credentials;
  private final RateLimiter limits;

  PersonalDataResource(
      Lifecycle lifecycle, GameRecords games, Credentials credentials, RateLimiter limits) {

    this.lifecycle = lifecycle;
    this.games = games;
    this.credentials = credentials;
    this.limits = limits;
  }

  @GET
  @Path("me/export")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Download my games as SGF, or the rest of my data as JSON")
  @APIResponse(
      responseCode = "200",
      description = "The file.",
      content = {
        @Content(mediaType = "application/json"),
        @Content(mediaType = "text/plain"),
        @Content(mediaType = "application/x-go-sgf")
      })
  public Streamed<Format> export(
      @QueryParam("format") @DefaultValue("json") ExportFormat format, @Context Caller caller) {
    limits.spend(EXPORTS, caller.id());
    return format == ExportFormat.SGF
        ? Streamed.file(Format.SGF, out -> games.writeSgf(caller.id(), out))
        : Streamed.json(out -> Json.write(out, lifecycle.export(caller.id())));
  }

  @DELETE
  @Path("me")
  @Access(Role.SIGNED_IN)
  @RouteLimits(lane = Lane.PASSWORD)
  @Operation(
      summary = "Erase me for good",
      description =
          "Open games are resigned or aborted. Opponents keep the games, without my name.")
  public void eraseMe(Erasure asked, @Context Caller caller, @Context Exchange exchange) {
    if (caller.player().hasAccount()) {
      String password = asked.password().orElseThrow(() -> Refused.missing("password"));
      credentials.byPassword(exchange, caller.player().name(), password);
    }
    lifecycle.erase(caller.id());
  }
}

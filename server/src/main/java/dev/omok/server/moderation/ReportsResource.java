package dev.omok.server.moderation;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** A player tells the operator of another. */
@Path("/api/v1/reports")
public final class ReportsResource {
  /** Per address. */
  private static final RateLimit REPORTS = new RateLimit(10, Duration.ofMinutes(10), "reports");

  private static final int ID_LENGTH = 10;

  record NewReport(
      String playerId,
      ReportStore.ReportReason reason,
      Optional<String> gameId,
      Optional<String> text) {}

  private final ReportStore store;
  private final GameLists games;
  private final Secrets secrets;
  private final RateLimiter limits;

  ReportsResource(ReportStore store, GameLists games, Secrets secrets, RateLimiter limits) {
    this.store = store;
    this.games = games;
    this.secrets = secrets;
    this.limits = limits;
  }

  @POST
  @Access(Role.PLAYER)
  @Operation(summary = "Report a player to the operator")
  public void report(NewReport report, @Context Caller caller, @Context Exchange exchange) {
    String text = Notes.read("text", report.text());
    if (report.playerId().equals(caller.id())) {
      throw Refused.invalid("You cannot report yourself.");
    }
    limits.spend(REPORTS, exchange.address());
    String game = report.gameId().map(id -> games.one(id).join().id()).orElse("");
    store.add(secrets.id(ID_LENGTH), caller.id(), report.playerId(), game, report.reason(), text);
  }
}

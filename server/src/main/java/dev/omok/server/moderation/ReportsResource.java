package dev.omok.server.moderation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** A player tells the operator of another. */
@Path("/api/v1/reports")
public final class ReportsResource {
  private static final int ID_LENGTH = 10;

  @RegisterForReflection
  record NewReport(
      String playerId, ReportStore.Reason reason, Optional<String> gameId, Optional<String> text) {}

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
  public CompletionStage<Response> report(RoutingContext request) {
    String reporter = Caller.of(request).id();
    NewReport report = Exchange.of(request).json(NewReport.class);
    String text = Notes.read("text", report.text());
    if (report.playerId().equals(reporter)) {
      throw Problem.badRequest("You cannot report yourself.");
    }
    limits.spend(RateLimit.REPORTS, Exchange.of(request).address());
    return report
        .gameId()
        .map(id -> games.one(id).thenApply(GameSummary::id))
        .orElseGet(() -> completedFuture(""))
        .thenCompose(
            game ->
                store.add(
                    secrets.id(ID_LENGTH),
                    reporter,
                    report.playerId(),
                    game,
                    report.reason(),
                    text))
        .thenApply(Json::done);
  }
}

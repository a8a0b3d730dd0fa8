package dev.omok.server.moderation;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** What the operator needs to judge a report for cheating. */
@Path("/api/v1/admin/reports/{id}/moves")
public final class EvidenceResource {
  private final ReportStore reports;
  private final GameRecords games;
  private final EnginePool engines;

  EvidenceResource(ReportStore reports, GameRecords games, EnginePool engines) {
    this.reports = reports;
    this.games = games;
    this.engines = engines;
  }

  @GET
  @Access(Role.OPERATOR)
  public CompletionStage<Response> moves(@PathParam("id") String id, RoutingContext request) {
    return reports
        .find(id)
        .thenApply(
            found ->
                found.orElseThrow(() -> Problem.notFound("There is no open report with this id.")))
        .thenCompose(this::evidence)
        .thenCompose(evidence -> search(evidence, Exchange.of(request)))
        .thenApply(Json::ok);
  }

  private CompletableFuture<MoveEvidence> evidence(ReportStore.Report report) {
    String game =
        report.gameId().orElseThrow(() -> Problem.notFound("This report is about no game."));
    return games
        .events(game)
        .thenApply(events -> new MoveEvidence(events, report.player().player().id()));
  }

  private CompletableFuture<MoveEvidence.Findings> search(
      MoveEvidence evidence, Exchange exchange) {
    return engines
        .steps(
            Priority.REVIEW,
            exchange.address(),
            turn -> !exchange.isOver() && evidence.step(turn::patient))
        .thenApply(done -> evidence.findings());
  }
}

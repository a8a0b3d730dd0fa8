package dev.omok.server.moderation;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;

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
  @RouteLimits(lane = Lane.ENGINE)
  @Operation(
      summary = "Show a reported game's move times, and which moves were the engine's first choice",
      description =
          "It takes some seconds, and changes nothing. A report about no game gives a 404.")
  public MoveEvidence.Findings getReportedMoves(
      @PathParam("id") String id, @Context Exchange exchange) {
    ReportStore.Report report =
        reports
            .find(id)
            .orElseThrow(() -> Refused.notFound("There is no open report with this id."));
    String game =
        report.gameId().orElseThrow(() -> Refused.notFound("This report is about no game."));
    MoveEvidence evidence =
        new MoveEvidence(games.events(game).join(), report.player().player().id());
    engines
        .steps(
            Priority.REVIEW,
            exchange.address(),
            turn -> !exchange.isOver() && evidence.step(turn::patient))
        .join();
    return evidence.findings();
  }
}

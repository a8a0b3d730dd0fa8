package dev.omok.server.solve;

import dev.omok.core.board.Board;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Win;
import dev.omok.core.format.GameRecord;
import dev.omok.core.rules.Rule;
import dev.omok.json.SolverInputs;
import dev.omok.json.SolverJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Timeshare;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;

/** Requests are read at once, so that a bad one never waits; searches run in the engine's pool. */
@Path("/api/v1/solve")
public final class SolveResource {
  private static final Duration SOLVE_TIME = Duration.ofSeconds(1);
  private static final Duration REVIEW_TIME = Duration.ofSeconds(3);

  record MissedRequest(
      Optional<@Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
      Optional<Rule> rule,
      String moves,
      Optional<@Range(min = 1, max = Questions.MAX_TIME_MS) Integer> timeMs)
      implements Questions.Setting {}

  private final EnginePool engines;
  private final FairPlay fairPlay;

  SolveResource(EnginePool engines, FairPlay fairPlay) {
    this.engines = engines;
    this.fairPlay = fairPlay;
  }

  @POST
  @Access(Role.ANYONE)
  @RouteLimits(rateLimited = false, anyOrigin = true)
  @Operation(summary = "Look for a forced win", description = "Give either moves or board.")
  public CompletionStage<JsonBytes<EngineShapes.Solution>> solve(
      SolveRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    Duration time = Questions.time(request.timeMs(), SOLVE_TIME);
    return fairPlay
        .position(visitor, exchange, request)
        .thenCompose(
            position ->
                engines.solve(
                    exchange.address(),
                    share -> {
                      Optional<Win> win =
                          new Solver().solve(position, budget(exchange, share, time));
                      return JsonBytes.written(
                          json -> SolverJson.solutionFields(json, position.turn(), win));
                    }));
  }

  @POST
  @Path("missed")
  @Access(Role.ANYONE)
  @RouteLimits(rateLimited = false, anyOrigin = true)
  @Operation(summary = "Find the forced wins that a game's players missed")
  public CompletionStage<JsonBytes<EngineShapes.MissedWins>> findMissedWins(
      MissedRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    Duration wanted = Questions.time(request.timeMs(), REVIEW_TIME);
    return fairPlay
        .read(
            visitor, exchange, () -> SolverInputs.game(request.game(request.moves())), game -> game)
        .thenCompose(
            game ->
                engines.solveInTime(
                    exchange.address(),
                    wanted,
                    (share, time) -> {
                      Review review = new Solver().review(game, budget(exchange, share, time));
                      return JsonBytes.written(json -> SolverJson.reviewFields(json, review));
                    }));
  }

  private static Budget budget(Exchange exchange, Timeshare share, Duration time) {
    return share.patient(Budget.of(time, System::nanoTime).until(exchange::isOver));
  }
}

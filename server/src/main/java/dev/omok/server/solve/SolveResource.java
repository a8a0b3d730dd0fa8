package dev.omok.server.solve;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Win;
import dev.omok.json.SolverJson;
import dev.omok.server.http.Body;
import dev.omok.server.http.Json;
import dev.omok.server.http.Thinkers;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** Requests are read at once, so that a bad one never waits; searches run on the thinkers. */
@Path("/api/v1/solve")
public final class SolveResource {
  private static final Duration SOLVE_TIME = Duration.ofSeconds(1);
  private static final Duration REVIEW_TIME = Duration.ofSeconds(3);

  private final Thinkers thinkers;

  SolveResource(Thinkers thinkers) {
    this.thinkers = thinkers;
  }

  @POST
  public CompletionStage<Response> solve(RoutingContext context) {
    SolveRequest request = new SolveRequest(Body.bytes(context));
    Position position = request.position();
    Duration time = request.time().orElse(SOLVE_TIME);
    return thinkers.solve(
        () -> {
          Optional<Win> win = new Solver().solve(position, budget(time));
          return Json.ok(json -> SolverJson.solutionFields(json, position.turn(), win));
        });
  }

  @POST
  @Path("missed")
  public CompletionStage<Response> missed(RoutingContext context) {
    SolveRequest request = new SolveRequest(Body.bytes(context));
    List<Position> game = request.game();
    Duration time = request.time().orElse(REVIEW_TIME);
    return thinkers.solve(
        () -> {
          Review review = new Solver().review(game, budget(time));
          return Json.ok(json -> SolverJson.reviewFields(json, review));
        });
  }

  private Budget budget(Duration time) {
    return Budget.of(time, new YieldingClock(System::nanoTime, () -> thinkers.movesWaiting() > 0));
  }
}

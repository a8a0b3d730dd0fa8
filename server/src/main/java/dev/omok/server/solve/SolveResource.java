package dev.omok.server.solve;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Win;
import dev.omok.json.SolverJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Turn;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** Requests are read at once, so that a bad one never waits; searches run in the engine's pool. */
@Path("/api/v1/solve")
public final class SolveResource {
  private static final Duration SOLVE_TIME = Duration.ofSeconds(1);
  private static final Duration REVIEW_TIME = Duration.ofSeconds(3);

  private final EnginePool engines;
  private final FairPlay fairPlay;

  SolveResource(EnginePool engines, FairPlay fairPlay) {
    this.engines = engines;
    this.fairPlay = fairPlay;
  }

  @POST
  @Access(Role.ANYONE)
  @RouteLimits(rateLimited = false, anyOrigin = true)
  public CompletionStage<Response> solve(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofPosition, List::of)
        .thenCompose(
            request ->
                engines.solve(
                    exchange.address(),
                    turn -> {
                      Position position = request.question();
                      Budget budget = budget(exchange, turn, request.time().orElse(SOLVE_TIME));
                      Optional<Win> win = new Solver().solve(position, budget);
                      return Json.ok(json -> SolverJson.solutionFields(json, position.turn(), win));
                    }));
  }

  @POST
  @Path("missed")
  @Access(Role.ANYONE)
  @RouteLimits(rateLimited = false, anyOrigin = true)
  public CompletionStage<Response> missed(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofGame, game -> game)
        .thenCompose(
            request ->
                engines.survey(
                    exchange.address(),
                    request.time().orElse(REVIEW_TIME),
                    (turn, time) -> {
                      Review review =
                          new Solver().review(request.question(), budget(exchange, turn, time));
                      return Json.ok(json -> SolverJson.reviewFields(json, review));
                    }));
  }

  private static Budget budget(Exchange exchange, Turn turn, Duration time) {
    return turn.patient(Budget.of(time, System::nanoTime).until(exchange::isOver));
  }
}

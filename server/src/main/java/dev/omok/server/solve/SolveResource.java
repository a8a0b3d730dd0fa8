package dev.omok.server.solve;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Win;
import dev.omok.json.SolverJson;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.http.Workers;
import dev.omok.server.work.EnginePool;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Requests are read at once, so that a bad one never waits; searches run in the engine's pool. */
@Path("/api/v1/solve")
public final class SolveResource {
  private static final Duration SOLVE_TIME = Duration.ofSeconds(1);
  private static final Duration REVIEW_TIME = Duration.ofSeconds(3);

  private final EnginePool engines;

  private final Workers workers;

  SolveResource(EnginePool engines, Workers workers) {
    this.engines = engines;
    this.workers = workers;
  }

  @POST
  @RouteLimits(rateLimited = false, anyOrigin = true)
  public CompletionStage<Response> solve(RoutingContext context) {
    return search(
        Exchange.of(context),
        SOLVE_TIME,
        SolveRequest::ofPosition,
        (position, budget) -> {
          Optional<Win> win = new Solver().solve(position, budget);
          return Json.ok(json -> SolverJson.solutionFields(json, position.turn(), win));
        });
  }

  @POST
  @Path("missed")
  @RouteLimits(rateLimited = false, anyOrigin = true)
  public CompletionStage<Response> missed(RoutingContext context) {
    return search(
        Exchange.of(context),
        REVIEW_TIME,
        SolveRequest::ofGame,
        (game, budget) -> {
          Review review = new Solver().review(game, budget);
          return Json.ok(json -> SolverJson.reviewFields(json, review));
        });
  }

  private <T> CompletionStage<Response> search(
      Exchange exchange,
      Duration usualTime,
      Function<byte[], SolveRequest<T>> reader,
      BiFunction<T, Budget, Response> answer) {
    return workers
        .compute(exchange, () -> reader.apply(exchange.body()))
        .thenCompose(
            request -> {
              Duration time = request.time().orElse(usualTime);
              return engines.solve(
                  exchange.address(),
                  turn -> {
                    Budget budget = Budget.of(time, System::nanoTime).until(exchange::isOver);
                    return answer.apply(request.question(), turn.patient(budget));
                  });
            });
  }
}

package dev.omok.server.solve;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Solver;
import dev.omok.core.engine.Win;
import dev.omok.json.SolverJson;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.work.EnginePool;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;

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
    return search(
        Exchange.of(context),
        SOLVE_TIME,
        fairPlay.read(context, SolveRequest::ofPosition, List::of),
        (position, budget) -> {
          Optional<Win> win = new Solver().solve(position, budget);
          return Json.ok(json -> SolverJson.solutionFields(json, position.turn(), win));
        });
  }

  @POST
  @Path("missed")
  @Access(Role.ANYONE)
  @RouteLimits(rateLimited = false, anyOrigin = true)
  public CompletionStage<Response> missed(RoutingContext context) {
    return search(
        Exchange.of(context),
        REVIEW_TIME,
        fairPlay.read(context, SolveRequest::ofGame, game -> game),
        (game, budget) -> {
          Review review = new Solver().review(game, budget);
          return Json.ok(json -> SolverJson.reviewFields(json, review));
        });
  }

  private <T> CompletionStage<Response> search(
      Exchange exchange,
      Duration usualTime,
      CompletionStage<SolveRequest<T>> read,
      BiFunction<T, Budget, Response> answer) {
    return read.thenCompose(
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

package dev.omok.server.solve;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser;
import dev.omok.core.engine.Analysis;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Verdict;
import dev.omok.json.CoreJson;
import dev.omok.json.ReviewJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.platform.work.Turn;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.solve.SolveRequest.BestLines;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** The best lines of a position, which deepen with each request for it, and its plain threats. */
@Path("/api/v1/analyse")
@RegisterForReflection
public final class AnalysisResource {
  private static final Duration USUAL_TIME = Duration.ofSeconds(1);

  /** Each takes a few kilobytes. */
  private static final int KEPT = 2000;

  record Lines(Color turn, int depth, List<Variation> lines, boolean complete) {}

  record Variation(double winRate, List<Point> moves) {}

  record Threat(int row, int col, Color color, Motif motif) {}

  record Threats(Json.Members verdict, List<Threat> threats) {}

  private final EnginePool engines;
  private final Workers workers;
  private final FairPlay fairPlay;
  private final Cache<BestLines, Deepening> analyses =
      Caffeine.newBuilder().maximumSize(KEPT).build();

  @SuppressWarnings("ThreadLocalUsage") // One engine for each thread of the pool.
  private final ThreadLocal<Engine> threadsEngine = ThreadLocal.withInitial(Engine::new);

  AnalysisResource(EnginePool engines, Workers workers, FairPlay fairPlay) {
    this.fairPlay = fairPlay;
    this.engines = engines;
    this.workers = workers;
  }

  @POST
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> analyse(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofAnalysis, question -> List.of(question.position()))
        .thenCompose(
            request -> {
              Deepening search = analyses.get(request.question(), Deepening::new);
              return search
                  .attend(exchange, request.time().orElse(USUAL_TIME))
                  .thenApply(over -> Json.ok(lines(search.analyser.analysis())));
            });
  }

  /** This takes no search, so it never waits for the engine. */
  @POST
  @Path("threats")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> threats(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofPosition, List::of)
        .thenCompose(
            request -> workers.compute(exchange, () -> Json.ok(threats(request.question()))));
  }

  private static Threats threats(Position position) {
    Verdict verdict = position.rule().judge(position.board());
    List<Threat> threats = new ArrayList<>();
    for (Color color : verdict.winner().isPresent() ? List.<Color>of() : List.of(Color.values())) {
      Motif.pointsOf(position, color)
          .forEach(
              (point, motif) -> threats.add(new Threat(point.row(), point.col(), color, motif)));
    }
    return new Threats(json -> CoreJson.verdictFields(json, verdict), threats);
  }

  private static Lines lines(Analysis analysis) {
    List<Variation> lines =
        analysis.lines().stream()
            .map(line -> new Variation(ReviewJson.rounded(line.winRate()), line.moves()))
            .toList();
    return new Lines(analysis.turn(), analysis.depth(), lines, analysis.complete());
  }

  private final class Deepening extends SharedSearch {
    private final Analyser analyser;

    Deepening(BestLines question) {
      super(engines, Priority.ANALYSIS);
      analyser = new Analyser(question.position(), question.lines());
    }

    @Override
    boolean isComplete() {
      return analyser.analysis().complete();
    }

    @Override
    boolean hasAnswer() {
      return !analyser.analysis().lines().isEmpty();
    }

    @Override
    void step(Turn turn) {
      analyser.deepen(threadsEngine.get(), turn.slice());
    }
  }
}

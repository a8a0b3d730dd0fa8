package dev.omok.server.solve;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser;
import dev.omok.core.engine.Analysis;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Position;
import dev.omok.core.format.GameRecord;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import dev.omok.json.CoreJson;
import dev.omok.json.ReviewJson;
import dev.omok.server.check.Shapes;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.platform.work.Timeshare;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The best lines of a position, which deepen with each request for it, and its plain threats. */
@Path("/api/v1/analyse")
public final class AnalysisResource {
  private static final Duration USUAL_TIME = Duration.ofSeconds(1);

  private static final int USUAL_LINES = 3;
  private static final int MAX_LINES = 8;

  /** Each takes a few kilobytes. */
  private static final int KEPT = 2000;

  record AnalysisRequest(
      Optional<@Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
      Optional<Rule> rule,
      Optional<String> moves,
      @Schema(oneOf = int[][].class) Optional<JsonNode> board,
      Optional<Color> turn,
      Optional<@Range(min = 1, max = Questions.MAX_TIME_MS) Integer> timeMs,
      Optional<@Range(min = 1, max = MAX_LINES) Integer> lines)
      implements Questions.OfPosition {}

  /** A position, and how many of its best moves are wanted. */
  private record BestLines(Position position, int lines) {}

  record AnalysisJson(Color turn, int depth, List<Variation> lines, boolean complete) {}

  record Variation(double winRate, List<Point> moves) {}

  record Threat(int row, int col, Color color, Motif motif) {}

  record Threats(JsonBytes<Shapes.Verdict> verdict, List<Threat> threats) {}

  /**
   * @param moves with null for a pass
   */
  record RunningGame(int size, List<@Nullable Point> moves) {}

  record OwnGames(List<RunningGame> games) {}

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
  @Operation(
      summary = "Find a position's best lines",
      description = "Give either moves or board. Asking again about the same position goes deeper.")
  public CompletionStage<AnalysisJson> analyse(
      AnalysisRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    Duration time = Questions.time(request.timeMs(), USUAL_TIME);
    return fairPlay
        .position(visitor, exchange, request)
        .thenApply(position -> new BestLines(position, request.lines().orElse(USUAL_LINES)))
        .thenApply(question -> analyses.get(question, Deepening::new))
        .thenCompose(
            search ->
                search.await(exchange, time).thenApply(over -> lines(search.analyser.analysis())));
  }

  /** This takes no search, so it never waits for the engine. */
  @POST
  @Path("threats")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List a position's fives, forbidden points and winning shapes")
  public CompletionStage<Threats> findThreats(
      SolveRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    return fairPlay
        .position(visitor, exchange, request)
        .thenCompose(position -> workers.compute(exchange, () -> threats(position)));
  }

  @GET
  @Path("running-games")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "List the caller's games in which the engine may not help",
      description = "The site's own engine, which runs in the browser, refuses their positions.")
  public CompletionStage<OwnGames> listRunningGames(@Context Visitor visitor) {
    return fairPlay
        .gamesOf(visitor)
        .thenApply(
            games ->
                new OwnGames(
                    games.stream()
                        .map(game -> new RunningGame(game.settings().size(), game.moves()))
                        .toList()));
  }

  private static Threats threats(Position position) {
    Verdict verdict = position.rule().judge(position.board());
    List<Threat> threats = new ArrayList<>();
    for (Color color : verdict.winner().isPresent() ? List.<Color>of() : List.of(Color.values())) {
      Motif.pointsOf(position, color)
          .forEach(
              (point, motif) -> threats.add(new Threat(point.row(), point.col(), color, motif)));
    }
    return new Threats(JsonBytes.written(json -> CoreJson.verdictFields(json, verdict)), threats);
  }

  private static AnalysisJson lines(Analysis analysis) {
    List<Variation> lines =
        analysis.lines().stream()
            .map(line -> new Variation(ReviewJson.rounded(line.winRate()), line.moves()))
            .toList();
    return new AnalysisJson(analysis.turn(), analysis.depth(), lines, analysis.complete());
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
    void step(Timeshare share) {
      analyser.deepen(threadsEngine.get(), share.slice());
    }
  }
}

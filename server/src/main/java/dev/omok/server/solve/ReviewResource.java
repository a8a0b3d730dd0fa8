package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.engine.GameReviewer;
import dev.omok.core.engine.Solver;
import dev.omok.json.ReviewJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.platform.work.Turn;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.solve.SolveRequest.GamePart;
import dev.omok.server.solve.SolveRequest.TriedMove;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Reviews of games. Asking again for the same game goes on where the last request stopped. */
@Path("/api/v1/review")
public final class ReviewResource {
  private static final Duration USUAL_TIME = Duration.ofSeconds(10);

  /** How many stay in memory, at about half a kilobyte a move. */
  private static final int KEPT = 200;

  /** A review's searches are short, and a small table stays in the processor's cache. */
  private static final int TABLE_BYTES = 2 << 20;

  private record Searchers(Engine engine, Solver solver) {
    Searchers() {
      this(new Engine(TABLE_BYTES), new Solver());
    }
  }

  private final EnginePool engines;
  private final FairPlay fairPlay;
  private final ReviewStore store;
  private final Cache<String, Reviewing> reviews = Caffeine.newBuilder().maximumSize(KEPT).build();

  @SuppressWarnings("ThreadLocalUsage") // One pair for each thread of the pool.
  private final ThreadLocal<Searchers> threadsSearchers = ThreadLocal.withInitial(Searchers::new);

  @SuppressWarnings("ThreadLocalUsage") // A try can run while the same thread's review is paused.
  private final ThreadLocal<Searchers> triesSearchers = ThreadLocal.withInitial(Searchers::new);

  ReviewResource(EnginePool engines, FairPlay fairPlay, ReviewStore store) {
    this.engines = engines;
    this.fairPlay = fairPlay;
    this.store = store;
  }

  @POST
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> review(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofReview, GamePart::positions)
        .thenCompose(
            request -> answer(exchange, request.question(), request.time().orElse(USUAL_TIME)));
  }

  /** Judges a move by what the game's review knows, so that the two cannot disagree. */
  @POST
  @Path("try")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> tryMove(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    return fairPlay
        .read(context, SolveRequest::ofTry, tried -> tried.game().positions())
        .thenCompose(request -> judge(exchange, request.question()))
        .thenApply(verdict -> Json.ok(json -> ReviewJson.moveFields(json, verdict, 0)));
  }

  private CompletableFuture<ReviewedMove> judge(Exchange exchange, TriedMove tried) {
    return find(tried.game())
        .thenCompose(
            found ->
                engines.puzzle(
                    exchange.address(),
                    turn -> {
                      Searchers searchers = triesSearchers.get();
                      return found.reviewer.judge(
                          tried.ply(),
                          tried.move(),
                          searchers.engine(),
                          searchers.solver(),
                          turn.patient().until(exchange::isOver));
                    }));
  }

  private CompletableFuture<Response> answer(Exchange exchange, GamePart game, Duration time) {
    return find(game)
        .thenCompose(
            found -> found.attend(exchange, time).thenApply(over -> found.reviewer.review()))
        .thenApply(review -> Json.ok(json -> ReviewJson.fields(json, review, game.skipped())));
  }

  /** The review from memory, or else as far as any node has got with it. */
  private CompletableFuture<Reviewing> find(GamePart game) {
    String id = ReviewStore.idOf(game);
    Reviewing known = reviews.getIfPresent(id);
    return known != null
        ? completedFuture(known)
        : store.load(id, game).thenApply(kept -> reviews.get(id, key -> new Reviewing(id, kept)));
  }

  private final class Reviewing extends SharedSearch {
    private final String id;
    private final GameReviewer reviewer;
    private boolean unsaved;

    Reviewing(String id, GameReviewer reviewer) {
      super(engines, Priority.REVIEW);
      this.id = id;
      this.reviewer = reviewer;
    }

    @Override
    boolean isComplete() {
      return reviewer.review().complete();
    }

    /** No progress yet is an answer too. */
    @Override
    boolean hasAnswer() {
      return true;
    }

    @Override
    void step(Turn turn) {
      Searchers searchers = threadsSearchers.get();
      reviewer.step(searchers.engine(), searchers.solver(), turn.patient());
      unsaved = true;
    }

    @Override
    void paused() {
      if (unsaved) {
        Chores.detach(store.save(id, reviewer));
      }
      unsaved = false;
    }
  }
}

package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.engine.GameReviewer;
import dev.omok.core.engine.Solver;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.Priority;
import dev.omok.server.platform.work.Timeshare;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Reviews under way. Asking again for the same game goes on where the last request stopped. */
@Singleton
final class Reviews {

  /** How many stay in memory, at about half a kilobyte a move. */
  private static final int KEPT = 200;

  private record Searchers(Engine engine, Solver solver) {
    Searchers() {
      this(new Engine(0), new Solver());
    }
  }

  private final EnginePool engines;

  private final ReviewStore store;
  private final Cache<String, Reviewing> reviews = Caffeine.newBuilder().maximumSize(KEPT).build();

  @SuppressWarnings("ThreadLocalUsage") // One pair for each thread of the pool.
  private final ThreadLocal<Searchers> threadsSearchers = ThreadLocal.withInitial(Searchers::new);

  @SuppressWarnings("ThreadLocalUsage") // A try can run while the same thread's review is paused.
  private final ThreadLocal<Searchers> triesSearchers = ThreadLocal.withInitial(Searchers::new);

  Reviews(EnginePool engines, ReviewStore store) {
    this.engines = engines;
    this.store = store;
  }

  /** Judges a move by what the game's review knows, so that the two cannot disagree. */
  CompletableFuture<ReviewedMove> judge(GameExcerpt game, int ply, Point move, Exchange exchange) {
    return find(game)
        .thenCompose(
            found ->
                engines.puzzle(
                    exchange.address(),
                    share -> {
                      Searchers searchers = triesSearchers.get();
                      return found.reviewer.judge(
                          ply,
                          move,
                          searchers.engine(),
                          searchers.solver(),
                          share.patient().until(exchange::isOver));
                    }));
  }

  /** The review as it stands when it is complete, or when the time is up. */
  CompletableFuture<GameReview> review(GameExcerpt game, Duration time, Exchange exchange) {
    return find(game)
        .thenCompose(
            found -> found.await(exchange, time).thenApply(over -> found.reviewer.review()));
  }

  /** The review as far as it has got, with no more search. */
  CompletableFuture<GameReview> stored(GameExcerpt game) {
    String id = ReviewStore.idOf(game);
    Reviewing known = reviews.getIfPresent(id);
    return (known != null ? completedFuture(known.reviewer) : store.load(id, game))
        .thenApply(GameReviewer::review);
  }

  /** The review from memory, or else as far as any node has got with it. */
  private CompletableFuture<Reviewing> find(GameExcerpt game) {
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
    void step(Timeshare share) {
      Searchers searchers = threadsSearchers.get();
      reviewer.step(searchers.engine(), searchers.solver(), share.patient());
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

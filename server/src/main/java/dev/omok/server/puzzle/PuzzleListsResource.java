package dev.omok.server.puzzle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Several puzzles at once: a set to solve without the server, and those that a player has tried.
 */
@Path("/api/v1/puzzles")
public final class PuzzleListsResource {
  /** Per address. Each pupil of a class fetches one to keep, and one for every streak. */
  private static final RateLimit SETS = new RateLimit(600, Duration.ofMinutes(1), "puzzle sets");

  /**
   * @param solution a win against the toughest defence, or each of the moves that defend
   */
  record SolvedPuzzle(@JsonUnwrapped PuzzleJson puzzle, List<Point> solution) {}

  record PuzzleSet(List<SolvedPuzzle> puzzles) {}

  record PastTry(
      PuzzleJson puzzle, TryResult firstTry, int change, boolean mended, Instant playedAt) {}

  record PuzzleHistory(List<PastTry> tries, int page, boolean more) {}

  private final Puzzles puzzles;
  private final Catalogue catalogue;
  private final LearnedRatings learned;
  private final PuzzleRatings ratings;
  private final RateLimiter limits;

  PuzzleListsResource(
      Puzzles puzzles,
      Catalogue catalogue,
      LearnedRatings learned,
      PuzzleRatings ratings,
      RateLimiter limits) {
    this.puzzles = puzzles;
    this.catalogue = catalogue;
    this.learned = learned;
    this.ratings = ratings;
    this.limits = limits;
  }

  @GET
  @Path("set")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get 60 puzzles with their solutions, from the easiest to the hardest")
  public PuzzleSet getPuzzleSet(
      @QueryParam("rule") @Nullable Rule rule, @Context Exchange exchange) {
    limits.spend(SETS, exchange.address());
    return new PuzzleSet(
        puzzles.risingSet(rule).stream()
            .map(each -> new SolvedPuzzle(PuzzleJson.of(each, Optional.empty()), each.answer()))
            .toList());
  }

  @GET
  @Path("history")
  @Access(Role.PLAYER)
  @Operation(
      summary = "List my first tries, the latest first, 20 a page",
      description = "`unsolved` leaves those that were solved, at first or on a retry, out.")
  public PuzzleHistory listPuzzleTries(
      @QueryParam("unsolved") @DefaultValue("false") boolean unsolved,
      @BeanParam PageQuery paging,
      @Context Caller caller) {
    Page page = paging.page();
    List<PuzzleRatings.Tried> tried = ratings.history(caller.id(), unsolved, page).join();
    var rated = learned.recent();
    List<PastTry> tries =
        page.shown(tried).stream()
            .flatMap(
                one -> catalogue.find(one.puzzle()).map(rated).map(its -> past(one, its)).stream())
            .toList();
    return new PuzzleHistory(tries, page.number(), page.hasMore(tried));
  }

  private static PastTry past(PuzzleRatings.Tried tried, Puzzle puzzle) {
    return new PastTry(
        PuzzleJson.of(puzzle, Optional.empty()),
        tried.outcome(),
        tried.change(),
        tried.mended(),
        tried.playedAt());
  }
}

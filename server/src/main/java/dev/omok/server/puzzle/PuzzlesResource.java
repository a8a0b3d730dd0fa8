package dev.omok.server.puzzle;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Anyone may solve puzzles. With a token, the results count and one's own missed wins come up. */
@Path("/api/v1/puzzles")
public final class PuzzlesResource {
  /** Twice the longest solution, for those who take the long way. */
  private static final int MAX_MOVES = 61;

  /**
   * @param moves both sides' since the puzzle's position
   * @param themeKnown whether the puzzle was asked for by its theme, so that the try counts for
   *     less
   * @param retry whether solving it now takes it off the list of unsolved ones
   */
  record PuzzleMoves(
      @Size(max = MAX_MOVES, message = "a list of up to {max} points") List<Point> moves,
      Optional<Boolean> themeKnown,
      Optional<Boolean> retry) {
    PuzzleRatings.Occasion occasion() {
      return new PuzzleRatings.Occasion(themeKnown.orElse(false), retry.orElse(false));
    }
  }

  record PuzzleHint(Point point) {}

  record PuzzleSolution(List<Point> line, Optional<PuzzleRatings.RatedTry> score) {}

  private final Puzzles puzzles;
  private final PuzzleRatings ratings;
  private final Defender defender;
  private final EnginePool engines;

  PuzzlesResource(Puzzles puzzles, PuzzleRatings ratings, Defender defender, EnginePool engines) {
    this.puzzles = puzzles;
    this.ratings = ratings;
    this.defender = defender;
    this.engines = engines;
  }

  @GET
  @Path("daily")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get today's puzzle, by UTC")
  public PuzzleJson getDailyPuzzle() {
    return PuzzleJson.of(puzzles.daily(), Optional.empty());
  }

  @GET
  @Path("next")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.ENGINE)
  @Operation(
      summary = "Get a win that I missed, or else a new puzzle near my rating",
      description =
          "`skip` names a puzzle not to give. One of my own is put off for a day. Defending puzzles come only with `defending=true` or `theme=defence`.")
  public PuzzleJson getNextPuzzle(
      @BeanParam PuzzleQuery query, @Context Visitor visitor, @Context Exchange exchange) {
    Puzzle puzzle =
        visitor
            .id()
            .map(player -> puzzles.next(player, query, exchange.address()))
            .orElseGet(() -> puzzles.nextForVisitor(query));
    return PuzzleJson.of(puzzle, visitor.id());
  }

  @GET
  @Path("rating")
  @Access(Role.PLAYER)
  @Operation(summary = "Get my puzzle rating")
  public PuzzleRatings.PuzzleRating getPuzzleRating(@Context Caller caller) {
    return ratings.of(caller.id()).join();
  }

  @GET
  @Path("{id}")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get a puzzle")
  public PuzzleJson getPuzzle(@PathParam("id") String id, @Context Visitor visitor) {
    return PuzzleJson.of(puzzles.find(id), visitor.id());
  }

  @POST
  @Path("{id}/attempts")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.ENGINE)
  @Operation(summary = "Play a move in a puzzle")
  public PuzzleVerdict attemptPuzzle(
      @PathParam("id") String id,
      PuzzleMoves body,
      @Context Visitor visitor,
      @Context Exchange exchange) {
    Puzzle puzzle = puzzles.find(id);
    Function<TryResult, Optional<PuzzleRatings.RatedTry>> record =
        result -> puzzles.record(visitor.id(), puzzle, result, body.occasion());
    return search(exchange, budget -> defender.answer(puzzle, body.moves(), budget))
        .map(defence -> PuzzleVerdict.of(defence, record))
        .orElseGet(() -> PuzzleVerdict.defended(record));
  }

  @POST
  @Path("{id}/hint")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.ENGINE)
  @Operation(summary = "Get a winning move, which makes the try unrated")
  public PuzzleHint getPuzzleHint(
      @PathParam("id") String id,
      PuzzleMoves body,
      @Context Visitor visitor,
      @Context Exchange exchange) {
    Puzzle puzzle = puzzles.find(id);
    Point hint = search(exchange, budget -> defender.hint(puzzle, body.moves(), budget));
    puzzles.record(visitor.id(), puzzle, TryResult.HELPED, body.occasion());
    return new PuzzleHint(hint);
  }

  @POST
  @Path("{id}/solution")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.ENGINE)
  @Operation(summary = "Give up, and get the rest of the win")
  public PuzzleSolution getPuzzleSolution(
      @PathParam("id") String id,
      PuzzleMoves body,
      @Context Visitor visitor,
      @Context Exchange exchange) {
    Puzzle puzzle = puzzles.find(id);
    List<Point> line = search(exchange, budget -> defender.solution(puzzle, body.moves(), budget));
    return new PuzzleSolution(
        line, puzzles.record(visitor.id(), puzzle, TryResult.FAILED, body.occasion()));
  }

  /**
   * A hang-up ends the search outright: one that merely ran out would give a verdict that is kept.
   */
  private <T> T search(Exchange exchange, Function<Budget, T> search) {
    BooleanSupplier failIfGone =
        () -> {
          exchange.checkOpen();
          return false;
        };
    return engines
        .puzzle(exchange.address(), share -> search.apply(share.patient().until(failIfGone)))
        .join();
  }
}

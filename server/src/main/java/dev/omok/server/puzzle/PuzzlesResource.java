package dev.omok.server.puzzle;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Defence;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Anyone may solve puzzles. With a token, the results count and one's own missed wins come up. */
@Path("/api/v1/puzzles")
public final class PuzzlesResource {
  /** Twice the longest solution, for those who take the long way. */
  private static final int MAX_MOVES = 61;

  /**
   * @param gameId the caller's own game that it is from
   */
  record PuzzleJson(
      String id,
      int size,
      Rule rule,
      List<Point> moves,
      Color turn,
      int rating,
      Optional<String> gameId) {
    /** An unlisted game is kept private by its id, so only its player is told that. */
    static PuzzleJson of(Puzzle puzzle, Optional<String> caller) {
      Optional<String> game =
          puzzle
              .origin()
              .filter(origin -> caller.equals(Optional.of(origin.player())))
              .map(Puzzle.Origin::game);
      return new PuzzleJson(
          puzzle.id(),
          puzzle.size(),
          puzzle.rule(),
          puzzle.stones(),
          puzzle.position().turn(),
          puzzle.rating(),
          game);
    }
  }

  /** Both sides' moves since the puzzle's position. */
  record PuzzleMoves(
      @Size(max = MAX_MOVES, message = "a list of up to {max} points") List<Point> moves) {}

  record PuzzleHint(Point point) {}

  record PuzzleSolution(List<Point> line, Optional<PuzzleRatings.RatedTry> score) {}

  private final Catalogue catalogue;
  private final Puzzles puzzles;
  private final PuzzleRatings ratings;
  private final Defender defender;
  private final EnginePool engines;
  private final InstantSource clock;

  PuzzlesResource(
      Catalogue catalogue,
      Puzzles puzzles,
      PuzzleRatings ratings,
      Defender defender,
      EnginePool engines,
      InstantSource clock) {
    this.catalogue = catalogue;
    this.puzzles = puzzles;
    this.ratings = ratings;
    this.defender = defender;
    this.engines = engines;
    this.clock = clock;
  }

  @GET
  @Path("daily")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get today's puzzle, by UTC")
  public PuzzleJson getDailyPuzzle() {
    return PuzzleJson.of(catalogue.daily(clock.instant()), Optional.empty());
  }

  @GET
  @Path("next")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.ENGINE)
  @Operation(
      summary = "Get a win that I missed, or else a new puzzle near my rating",
      description = "`skip` names a puzzle not to give. One of my own is put off for a day.")
  public PuzzleJson getNextPuzzle(
      @QueryParam("rule") @Nullable Rule wanted,
      @QueryParam("skip") @DefaultValue("") String skipped,
      @Context Visitor visitor,
      @Context Exchange exchange) {
    Optional<Rule> rule = Optional.ofNullable(wanted);
    return visitor
        .id()
        .map(player -> puzzles.next(player, rule, skipped, exchange.address()))
        .orElseGet(() -> puzzles.nextForVisitor(rule, skipped))
        .map(puzzle -> PuzzleJson.of(puzzle, visitor.id()))
        .orElseThrow(
            () -> Refused.wrong("rule", "standard, freestyle or renju, which have puzzles"));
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
    Defence defence = search(exchange, budget -> defender.answer(puzzle, body.moves(), budget));
    return PuzzleVerdict.of(defence, result -> puzzles.record(visitor.id(), puzzle, result));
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
    puzzles.record(visitor.id(), puzzle, TryResult.HELPED);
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
    return new PuzzleSolution(line, puzzles.record(visitor.id(), puzzle, TryResult.FAILED));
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

package dev.omok.server.puzzle;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Tactic;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.platform.work.UnavailableException;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.puzzle.PuzzleRatings.Outcome;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Anyone may solve puzzles. With a token, the results count and one's own missed wins come up. */
@Path("/api/v1/puzzles")
@RegisterForReflection
public final class PuzzlesResource {
  /** Twice the longest solution, for those who take the long way. */
  private static final int MAX_MOVES = 61;

  /** A visitor has no rating to go by, and should meet an easy puzzle first. */
  private static final int VISITORS_RATING = 1200;

  /**
   * @param gameId the caller's own game that it is from, or null
   */
  record Shown(
      String id,
      int size,
      Rule rule,
      List<Point> moves,
      Color turn,
      int rating,
      Optional<String> gameId) {}

  record Spot(Optional<Integer> row, Optional<Integer> col) {
    Point point() {
      return new Point(
          row.orElseThrow(() -> JsonBody.missing("row")),
          col.orElseThrow(() -> JsonBody.missing("col")));
    }
  }

  record Attempt(List<Spot> moves) {}

  enum Status implements Named {
    CONTINUE,
    SOLVED,
    FAILED
  }

  /**
   * @param motif how the defender wins after a failed try, if they do
   * @param line that win, or else just the reply that holds
   */
  record Verdict(
      Status status,
      Optional<Point> reply,
      Optional<Motif> motif,
      List<Point> line,
      Optional<PuzzleRatings.Change> score) {}

  record Hint(Point point) {}

  record Solution(List<Point> line, Optional<PuzzleRatings.Change> score) {}

  private interface Question<T> {
    T ask(Puzzle puzzle, List<Point> moves, Budget budget);
  }

  private record Answered<T>(Puzzle puzzle, T answer) {}

  private final Catalogue catalogue;
  private final OwnPuzzleStore own;
  private final MissedWins missedWins;
  private final PuzzleRatings ratings;
  private final Defender defender;
  private final EnginePool engines;
  private final InstantSource clock;

  PuzzlesResource(
      Catalogue catalogue,
      OwnPuzzleStore own,
      MissedWins missedWins,
      PuzzleRatings ratings,
      Defender defender,
      EnginePool engines,
      InstantSource clock) {
    this.catalogue = catalogue;
    this.own = own;
    this.missedWins = missedWins;
    this.ratings = ratings;
    this.defender = defender;
    this.engines = engines;
    this.clock = clock;
  }

  @GET
  @Path("daily")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> daily(RoutingContext request) {
    return completedFuture(show(catalogue.daily(clock.instant()), request));
  }

  @GET
  @Path("next")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> next(RoutingContext request) {
    Optional<Rule> rule =
        Optional.ofNullable(request.request().getParam("rule"))
            .map(id -> JsonBody.choice("rule", id, Rule.class));
    String skipped = request.request().getParam("skip", "");
    CompletableFuture<Optional<Puzzle>> next =
        Caller.ifAny(request)
            .map(caller -> nextFor(caller.id(), rule, skipped, request))
            .orElseGet(
                () -> completedFuture(catalogue.near(VISITORS_RATING, rule, skipped::equals)));
    return next.thenApply(
        found ->
            show(
                found.orElseThrow(
                    () ->
                        JsonBody.wrong("rule", "standard, freestyle or renju, which have puzzles")),
                request));
  }

  @GET
  @Path("rating")
  @Access(Role.PLAYER)
  public CompletionStage<Response> rating(RoutingContext request) {
    return ratings.of(Caller.of(request).id()).thenApply(Json::ok);
  }

  @GET
  @Path("{id}")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id, RoutingContext request) {
    return find(id).thenApply(puzzle -> show(puzzle, request));
  }

  @POST
  @Path("{id}/attempts")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> attempt(@PathParam("id") String id, RoutingContext request) {
    return ask(id, request, defender::answer)
        .thenCompose(tried -> judge(tried.puzzle(), tried.answer(), request))
        .thenApply(Json::ok);
  }

  @POST
  @Path("{id}/hint")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> hint(@PathParam("id") String id, RoutingContext request) {
    return ask(id, request, defender::hint)
        .thenCompose(
            hint ->
                record(hint.puzzle(), Outcome.HELPED, request)
                    .thenApply(score -> Json.ok(new Hint(hint.answer()))));
  }

  @POST
  @Path("{id}/solution")
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> solution(@PathParam("id") String id, RoutingContext request) {
    return ask(id, request, defender::solution)
        .thenCompose(
            line ->
                record(line.puzzle(), Outcome.FAILED, request)
                    .thenApply(score -> Json.ok(new Solution(line.answer(), score))));
  }

  /** One of the player's own that is due, or else a new one near their rating. */
  private CompletableFuture<Optional<Puzzle>> nextFor(
      String player, Optional<Rule> rule, String skipped, RoutingContext request) {
    return (isWellFormed(skipped) && catalogue.find(skipped).isEmpty()
            ? own.postpone(player, skipped)
            : completedFuture(0))
        .thenCompose(done -> missedWins.lookFor(player, Exchange.of(request).address()))
        .thenCompose(done -> own.due(player, rule))
        .thenCompose(
            due ->
                due.isPresent()
                    ? completedFuture(due)
                    : ratings
                        .of(player)
                        .thenCombine(
                            ratings.tried(player),
                            (score, tried) ->
                                catalogue.near(
                                    score.rating(),
                                    rule,
                                    id -> id.equals(skipped) || tried.contains(id))));
  }

  private CompletableFuture<Verdict> judge(Puzzle puzzle, Defence defence, RoutingContext request) {
    if (defence.outcome() == Defence.Outcome.HOPELESS) {
      return completedFuture(
          new Verdict(
              Status.CONTINUE, defence.reply(), Optional.empty(), List.of(), Optional.empty()));
    }
    boolean solved = defence.outcome() == Defence.Outcome.TOO_LATE;
    List<Point> line = defence.tactic().map(Tactic::line).orElse(defence.reply().stream().toList());
    return record(puzzle, solved ? Outcome.SOLVED : Outcome.FAILED, request)
        .thenApply(
            score ->
                new Verdict(
                    solved ? Status.SOLVED : Status.FAILED,
                    defence.reply(),
                    defence.tactic().map(Tactic::motif),
                    line,
                    score));
  }

  /** A player's own puzzles are not rated, since nobody else meets them. */
  private CompletableFuture<Optional<PuzzleRatings.Change>> record(
      Puzzle puzzle, Outcome outcome, RoutingContext request) {
    String player = Caller.ifAny(request).map(Caller::id).orElse(null);
    if (player == null) {
      return completedFuture(Optional.empty());
    }
    if (puzzle.origin().isEmpty()) {
      return ratings.record(player, puzzle, outcome).thenApply(Optional::of);
    }
    return (outcome == Outcome.SOLVED
            ? own.solved(player, puzzle.id())
            : own.postpone(player, puzzle.id()))
        .thenApply(rows -> Optional.empty());
  }

  private <T> CompletableFuture<Answered<T>> ask(
      String id, RoutingContext request, Question<T> question) {
    Exchange exchange = Exchange.of(request);
    List<Spot> spots = exchange.json(Attempt.class).moves();
    if (spots.size() > MAX_MOVES || spots.stream().anyMatch(Objects::isNull)) {
      throw JsonBody.wrong("moves", "a list of up to " + MAX_MOVES + " points");
    }
    List<Point> moves = spots.stream().map(Spot::point).toList();
    return find(id)
        .thenCompose(
            puzzle ->
                engines.puzzle(
                    exchange.address(),
                    turn -> {
                      Budget budget = turn.patient().until(() -> failIfGone(exchange));
                      return new Answered<>(puzzle, question.ask(puzzle, moves, budget));
                    }));
  }

  /** Ends a search outright, since one that merely ran out would give a verdict that is kept. */
  private static boolean failIfGone(Exchange exchange) {
    if (exchange.isOver()) {
      throw new UnavailableException("The client left before its answer.");
    }
    return false;
  }

  private CompletableFuture<Puzzle> find(String id) {
    Optional<Puzzle> shipped = catalogue.find(id);
    return (shipped.isPresent() || !isWellFormed(id) ? completedFuture(shipped) : own.find(id))
        .thenApply(
            found -> found.orElseThrow(() -> Problem.notFound("There is no puzzle with this id.")));
  }

  private static boolean isWellFormed(String id) {
    return id.matches("[A-Za-z0-9]+");
  }

  /** An unlisted game is kept private by its id, so only its player is told that. */
  private static Response show(Puzzle puzzle, RoutingContext request) {
    Optional<String> caller = Caller.ifAny(request).map(Caller::id);
    Optional<String> game =
        puzzle
            .origin()
            .filter(origin -> caller.equals(Optional.of(origin.player())))
            .map(Puzzle.Origin::game);
    return Json.ok(
        new Shown(
            puzzle.id(),
            puzzle.size(),
            puzzle.rule(),
            puzzle.stones(),
            puzzle.position().turn(),
            puzzle.rating(),
            game));
  }
}

package dev.omok.server.solve;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.game.Opening;
import dev.omok.core.rules.Rule;
import dev.omok.json.Inputs;
import dev.omok.json.ReviewInputs;
import dev.omok.json.SolverInputs;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.Range;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A question to the engine, and the time that the caller gives it. */
@RegisterForReflection
record SolveRequest<T>(T question, Optional<Duration> time) {
  private static final int MAX_TIME_MS = 10_000;
  private static final int MAX_LINES = 8;
  private static final int USUAL_LINES = 3;

  /** More than fill the largest board. */
  private static final int MAX_REVIEWED = 700;

  private static final String NO_POSITION =
      "Give either \"moves\", such as \"h8 i9\", or \"board\", as rows of 0, 1 and 2.";

  record PositionBody(
      @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Rule> rule,
      Optional<String> moves,
      Optional<JsonNode> board,
      Optional<Color> turn,
      @Range(min = 1, max = MAX_TIME_MS) Optional<Integer> timeMs) {}

  record GameBody(
      @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Rule> rule,
      String moves,
      @Range(min = 1, max = MAX_TIME_MS) Optional<Integer> timeMs) {}

  record AnalysisBody(
      @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Rule> rule,
      Optional<String> moves,
      Optional<JsonNode> board,
      Optional<Color> turn,
      @Range(min = 1, max = MAX_TIME_MS) Optional<Integer> timeMs,
      @Range(min = 1, max = MAX_LINES) Optional<Integer> lines) {}

  record ReviewBody(
      @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Rule> rule,
      String moves,
      @Range(min = 1, max = MAX_TIME_MS) Optional<Integer> timeMs,
      Optional<Integer> from,
      Optional<Opening> opening) {}

  record TryBody(
      @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Optional<Integer> size,
      Optional<Rule> rule,
      String moves,
      Optional<Opening> opening,
      Integer ply,
      Integer row,
      Integer col) {}

  /** A position, and how many of its best moves are wanted. */
  record BestLines(Position position, int lines) {}

  /** A game's positions from some move on, and how many moves came before. */
  record GamePart(List<Position> positions, int skipped, int openingStones) {}

  /** A move in place of the one with this number. */
  record TriedMove(GamePart game, int ply, Point move) {}

  static SolveRequest<Position> ofPosition(byte[] json) {
    JsonNode fields = JsonBody.parse(json);
    return ofPosition(json, fields, JsonBody.read(fields, PositionBody.class));
  }

  static SolveRequest<BestLines> ofAnalysis(byte[] json) {
    JsonNode fields = JsonBody.parse(json);
    AnalysisBody body = JsonBody.read(fields, AnalysisBody.class);
    PositionBody position =
        new PositionBody(
            body.size(), body.rule(), body.moves(), body.board(), body.turn(), body.timeMs());
    return ofPosition(json, fields, position)
        .map(read -> new BestLines(read, body.lines().orElse(USUAL_LINES)));
  }

  static SolveRequest<GamePart> ofReview(byte[] json) {
    return ofReview(JsonBody.read(JsonBody.parse(json), ReviewBody.class));
  }

  static SolveRequest<TriedMove> ofTry(byte[] json) {
    TryBody body = JsonBody.read(JsonBody.parse(json), TryBody.class);
    Point move = new Point(body.row(), body.col());
    return ofReview(
            new ReviewBody(
                body.size(),
                body.rule(),
                body.moves(),
                Optional.empty(),
                Optional.empty(),
                body.opening()))
        .map(
            game -> {
              if (body.ply() < 1 || body.ply() >= game.positions().size()) {
                throw JsonBody.wrong("ply", "the number of one of the game's moves");
              }
              Board board = game.positions().get(body.ply() - 1).board();
              if (!board.contains(move)) {
                throw new Problem(400, "off-board", "The move to try is off the board.");
              }
              if (!board.isFree(move)) {
                throw new Problem(400, "occupied", "The move to try is on a stone.");
              }
              return new TriedMove(game, body.ply(), move);
            });
  }

  private static SolveRequest<GamePart> ofReview(ReviewBody body) {
    int skipped = body.from().orElse(1) - 1;
    int openingStones = ReviewInputs.openingStones(body.opening().orElse(Opening.FREE));
    Hints hints = new Hints(body.rule().orElse(null), body.size().orElse(null));
    return reading(body.timeMs(), () -> ReviewInputs.game(game(body.moves(), hints)))
        .map(
            game -> {
              if (skipped < 0 || (skipped > 0 && skipped >= game.size() - 1)) {
                throw JsonBody.wrong("from", "the number of one of the game's moves");
              }
              if (game.size() - 1 > MAX_REVIEWED) {
                throw JsonBody.wrong("moves", "a game of up to " + MAX_REVIEWED + " moves");
              }
              return new GamePart(game.subList(skipped, game.size()), skipped, openingStones);
            });
  }

  private <U> SolveRequest<U> map(Function<T, U> change) {
    return new SolveRequest<>(change.apply(question), time);
  }

  private static SolveRequest<Position> ofPosition(
      byte[] json, JsonNode fields, PositionBody body) {
    if (body.moves().isPresent() && fields.has("board")) {
      throw Problem.badRequest("\"board\" is not a field here, beside \"moves\". " + NO_POSITION);
    }
    Hints hints = new Hints(body.rule().orElse(null), body.size().orElse(null));
    return reading(
        body.timeMs(),
        () ->
            SolverInputs.position(
                body.moves()
                    .map(moves -> game(moves, hints))
                    .orElseGet(() -> Inputs.position(json, hints)),
                body.turn().orElse(null)));
  }

  static SolveRequest<List<Position>> ofGame(byte[] json) {
    GameBody body = JsonBody.read(JsonBody.parse(json), GameBody.class);
    Hints hints = new Hints(body.rule().orElse(null), body.size().orElse(null));
    return reading(body.timeMs(), () -> SolverInputs.game(game(body.moves(), hints)));
  }

  private static <T> SolveRequest<T> reading(Optional<Integer> timeMs, Supplier<T> question) {
    try {
      return new SolveRequest<>(question.get(), timeMs.map(Duration::ofMillis));
    } catch (FormatException e) {
      String detail = e.code() == FormatException.Code.NO_BOARD ? NO_POSITION : e.detail();
      throw new Problem(400, e.code().id(), detail).at(e.line(), e.column());
    }
  }

  private static Entry game(String moves, Hints hints) {
    if (!moves.isBlank()) {
      return new Entry.Game(Entries.game(moves, hints), 1);
    }
    Rule rule = hints.ruleOr(null);
    int size = requireNonNullElse(hints.size(), rule.defaultSize());
    return new Entry.Game(GameRecord.of(size, rule, List.of()), 1);
  }
}

package dev.omok.server.solve;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import dev.omok.json.Inputs;
import dev.omok.json.SolverInputs;
import dev.omok.server.http.Fields;
import dev.omok.server.http.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** The body of a request to the solver, which gives either moves or a board. */
final class SolveRequest {
  private static final int MAX_TIME_MS = 10_000;
  private static final String NO_POSITION =
      "Give either \"moves\", such as \"h8 i9\", or \"board\", as rows of 0, 1 and 2.";

  private final byte[] body;
  private final Fields fields;

  SolveRequest(byte[] body) {
    this.body = body;
    this.fields = Fields.parse(body);
  }

  Optional<Duration> time() {
    return fields.number("timeMs", 1, MAX_TIME_MS).map(Duration::ofMillis);
  }

  Position position() {
    Color turn = fields.choice("turn", Color.class).orElse(null);
    boolean hasMoves = fields.text("moves").isPresent();
    fields.only("size", "rule", hasMoves ? "moves" : "board", "turn", "timeMs");
    return reading(
        () -> SolverInputs.position(hasMoves ? moves() : Inputs.position(body, hints()), turn));
  }

  List<Position> game() {
    fields.only("size", "rule", "moves", "timeMs");
    return reading(() -> SolverInputs.game(moves()));
  }

  private static <T> T reading(Supplier<T> work) {
    try {
      return work.get();
    } catch (FormatException e) {
      String detail = e.code() == FormatException.Code.NO_BOARD ? NO_POSITION : e.detail();
      throw new Problem(400, e.code().id(), detail).at(e.line(), e.column());
    }
  }

  private Entry moves() {
    String moves = fields.text("moves").orElseThrow(Fields.missing("moves"));
    Hints hints = hints();
    if (!moves.isBlank()) {
      return new Entry.Game(Entries.game(moves, hints), 1);
    }
    Rule rule = hints.ruleOr(null);
    int size = Objects.requireNonNullElse(hints.size(), rule.defaultSize());
    return new Entry.Game(GameRecord.of(size, rule, List.of()), 1);
  }

  private Hints hints() {
    return new Hints(
        fields.choice("rule", Rule.class).orElse(null),
        fields.number("size", GameRecord.MIN_SIZE, Board.MAX_SIZE).orElse(null));
  }
}

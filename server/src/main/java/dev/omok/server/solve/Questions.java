package dev.omok.server.solve;

import com.fasterxml.jackson.databind.JsonNode;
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
import dev.omok.server.platform.refusal.Refused;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the positions and games that the engine is asked about. */
final class Questions {
  static final int MAX_TIME_MS = 10_000;

  private static final String NO_POSITION =
      "Give either \"moves\", such as \"h8 i9\", or \"board\", as rows of 0, 1 and 2.";

  /** The fields that say how to read a request's moves. */
  interface Setting {
    Optional<Integer> size();

    Optional<Rule> rule();

    default Hints hints() {
      return new Hints(rule().orElse(null), size().orElse(null));
    }

    default Entry game(String moves) {
      if (!moves.isBlank()) {
        return new Entry.Game(Entries.game(moves, hints()), 1);
      }
      Rule rule = hints().ruleOr(null);
      return new Entry.Game(GameRecord.of(size().orElse(rule.defaultSize()), rule, List.of()), 1);
    }
  }

  /** The fields that give a position, by its moves or by its board. */
  interface OfPosition extends Setting {
    Optional<String> moves();

    Optional<JsonNode> board();

    Optional<Color> turn();

    /** A board is read from the body itself, so that an error can name its line and column. */
    default Position position(byte[] body) {
      if (moves().isPresent() && board().filter(board -> !board.isNull()).isPresent()) {
        throw Refused.invalid("\"board\" is not a field here, beside \"moves\". " + NO_POSITION);
      }
      Entry entry = moves().map(this::game).orElseGet(() -> Inputs.position(body, hints()));
      return SolverInputs.position(entry, turn().orElse(null));
    }
  }

  private Questions() {}

  static Duration time(Optional<Integer> timeMs, Duration usual) {
    return timeMs.map(Duration::ofMillis).orElse(usual);
  }

  static <T> T read(Supplier<T> question) {
    try {
      return question.get();
    } catch (FormatException e) {
      String detail = e.code() == FormatException.Code.NO_BOARD ? NO_POSITION : e.detail();
      throw Refused.invalid(e.code().id(), detail).at(e.line(), e.column());
    }
  }
}

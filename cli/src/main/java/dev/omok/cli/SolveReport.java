package dev.omok.cli;

import static java.util.stream.Collectors.joining;

import dev.omok.core.engine.Position;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Win;
import dev.omok.json.SolverJson;
import java.util.Optional;

/** What {@code omok solve} prints about a position, or about the game that starts from it. */
record SolveReport(Position position, boolean json) {
  String of(Optional<Win> win) {
    if (json) {
      return JsonLine.of(out -> SolverJson.solutionFields(out, position.turn(), win));
    }
    return win.map(found -> found.color().id() + " wins " + how(found)).orElseGet(this::unknown)
        + "\n";
  }

  String of(Review review) {
    if (json) {
      return JsonLine.of(out -> SolverJson.reviewFields(out, review));
    }
    StringBuilder text = new StringBuilder();
    for (Review.Miss miss : review.missed()) {
      String color = miss.win().color().id();
      text.append("move " + miss.ply() + ": " + color + " missed a win " + how(miss.win()) + "\n");
    }
    if (!review.complete()) {
      text.append("time ran out before the earlier moves were looked at; raise --time-ms\n");
    }
    return text.isEmpty() ? "no missed win was found\n" : text.toString();
  }

  private String unknown() {
    return position
        .rule()
        .judge(position.board())
        .winner()
        .map(winner -> "unknown: the game is over, and " + winner.id() + " has won")
        .orElse("unknown: no forced win was found for " + position.turn().id());
  }

  private String how(Win win) {
    int rows = position.board().rows();
    String line = win.line().stream().map(point -> point.text(rows)).collect(joining(" "));
    return "by " + win.kind().id() + ": " + line;
  }
}

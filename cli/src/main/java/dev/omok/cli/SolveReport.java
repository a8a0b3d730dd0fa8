package dev.omok.cli;

import static java.util.stream.Collectors.joining;

import dev.omok.core.engine.Position;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Win;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Plain;
import dev.omok.json.SolverJson;
import java.util.Optional;

/**
 * What {@code omok solve} prints about a board or a game.
 *
 * @param named whether each line of text starts with the file and the line
 */
record SolveReport(Source source, Entry entry, boolean json, boolean named) {
  String of(Position position, Optional<Win> win) {
    if (json) {
      return JsonLine.of(
          source.name(), entry, out -> SolverJson.solutionFields(out, position.turn(), win));
    }
    return line(
        win.map(found -> found.color().id() + " wins " + how(position, found))
            .orElseGet(() -> unknown(position)));
  }

  String of(Position start, Review review) {
    if (json) {
      return JsonLine.of(source.name(), entry, out -> SolverJson.reviewFields(out, review));
    }
    StringBuilder text = new StringBuilder();
    for (Review.Miss miss : review.missed()) {
      String color = miss.win().color().id();
      text.append(
          line("move " + miss.ply() + ": " + color + " missed a win " + how(start, miss.win())));
    }
    if (!review.complete()) {
      text.append(line("time ran out before the earlier moves were looked at; raise --time-ms"));
    }
    return text.isEmpty() ? line("no missed win was found") : text.toString();
  }

  private String line(String text) {
    return (named ? Plain.visible(source.name()) + ":" + entry.line() + ": " : "") + text + "\n";
  }

  private static String unknown(Position position) {
    return position
        .rule()
        .judge(position.board())
        .winner()
        .map(winner -> "unknown: the game is over, and " + winner.id() + " has won")
        .orElse("unknown: no forced win was found for " + position.turn().id());
  }

  private static String how(Position position, Win win) {
    int rows = position.board().rows();
    String line = win.line().stream().map(point -> point.text(rows)).collect(joining(" "));
    return "by " + win.kind().id() + ": " + line;
  }
}

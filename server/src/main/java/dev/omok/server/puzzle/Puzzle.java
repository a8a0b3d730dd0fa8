package dev.omok.server.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;

/**
 * A position with a forced win for the colour to move.
 *
 * @param moves the game so far, as move text
 * @param solution one way to win, as move text
 * @param origin empty for a puzzle of the catalogue
 */
record Puzzle(
    String id,
    Rule rule,
    int size,
    int rating,
    String moves,
    String solution,
    Optional<Origin> origin) {

  /** The game in which a player missed this win. */
  record Origin(String player, String game) {}

  static String text(List<Point> points, int size) {
    return points.stream().map(point -> point.text(size)).collect(joining(" "));
  }

  List<Point> stones() {
    return points(moves);
  }

  Point firstMove() {
    return points(solution).get(0);
  }

  Position position() {
    Position position = new Position(Board.empty(size), rule, Color.BLACK);
    for (Point stone : stones()) {
      position = position.after(stone);
    }
    return position;
  }

  private List<Point> points(String text) {
    return Entries.game(text, new Hints(rule, size, false, null, null, Hints.Columns.WITH_I, 0))
        .moves()
        .stream()
        .map(move -> requireNonNull(move.point()))
        .toList();
  }
}

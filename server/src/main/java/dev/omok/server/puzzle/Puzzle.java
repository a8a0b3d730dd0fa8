package dev.omok.server.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;

/**
 * A position in which the colour to move has a forced win, or must stop one.
 *
 * @param moves the game so far, as move text
 * @param solution one way to win, or each of the moves that defend, as move text
 * @param motif of the win that is to be played or stopped; an older puzzle of a player has none
 * @param origin empty for a puzzle of the catalogue
 */
record Puzzle(
    String id,
    Rule rule,
    int size,
    int rating,
    String moves,
    String solution,
    Goal goal,
    Optional<Motif> motif,
    Optional<Origin> origin) {

  /** A win is played out to five. A defence is one move. */
  enum Goal implements Named {
    WIN,
    DEFEND
  }

  /** The game in which a player missed this win. */
  record Origin(String player, String game) {}

  static String text(List<Point> points, int size) {
    return points.stream().map(point -> point.text(size)).collect(joining(" "));
  }

  List<Point> stones() {
    return points(moves);
  }

  List<Point> answer() {
    return points(solution);
  }

  Point firstMove() {
    return answer().get(0);
  }

  boolean isWinIn(int ownMoves) {
    return goal == Goal.WIN
        && solution.chars().filter(each -> each == ' ').count() == 2L * ownMoves - 2;
  }

  boolean isOneMove() {
    return goal == Goal.DEFEND || motif.equals(Optional.of(Motif.FIVE));
  }

  List<Theme> themes() {
    return goal == Goal.DEFEND ? List.of(Theme.DEFENCE) : motif.map(Theme::of).stream().toList();
  }

  Puzzle rated(int newRating) {
    return new Puzzle(id, rule, size, newRating, moves, solution, goal, motif, origin);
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

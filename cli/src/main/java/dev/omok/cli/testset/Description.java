package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what a board with few stones holds, naming first what is likeliest to mislead a judge. */
public final class Description {
  private static final int FIVE = 5;

  private final Board board;
  private final Verdict verdict;

  /** Every run in every direction, even of a single stone, the longest first. */
  private final List<Line> runs = new ArrayList<>();

  private Description(Board board, Rule rule) {
    this.board = board;
    this.verdict = rule.judge(board);
    for (Color color : Color.values()) {
      for (Point stone : board.stones(color)) {
        for (Direction direction : Direction.values()) {
          if (!board.has(stone.step(direction, -1), color)) {
            runs.add(runFrom(stone, direction, color));
          }
        }
      }
    }
    runs.sort(Comparator.comparingInt(Line::length).reversed());
  }

  /** A sentence on what the board holds, and one on where its main run lies if it has one. */
  public static String of(Board board, Rule rule) {
    return new Description(board, rule).text();
  }

  private String text() {
    if (runs.isEmpty()) {
      return "The board holds no stones.";
    }
    Line main = verdict.lines().isEmpty() ? runs.get(0) : verdict.lines().get(0);
    String what = verdict.lines().isEmpty() ? noWin(main) : win(main);
    return "The board holds " + what + "." + (main.length() > 1 ? " " + where(main) : "");
  }

  private String win(Line line) {
    String name = line.length() == FIVE ? "a five" : "a winning overline";
    Optional<String> overline =
        verdict.overlines().stream().map(each -> meeting(line, each)).findFirst();
    if (verdict.overlines().stream().filter(each -> cross(line, each)).count() > 1) {
      return name + " that crosses several overlines";
    }
    if (overline.isPresent()) {
      return name + overline.get();
    }
    if (wraps(line)) {
      return name + " that would be longer if it wrapped round the edge";
    }
    long blockedEnds = beyond(line, 1).filter(point -> board.at(point).isPresent()).count();
    if (blockedEnds > 0) {
      return name + " that is blocked at " + (blockedEnds == 1 ? "one end" : "both ends");
    }
    if (beyond(line, 2).anyMatch(point -> board.has(point, line.color()))) {
      return name + " with a gap and then another stone";
    }
    if (runs.stream().anyMatch(run -> run.length() > 1 && !run.equals(line) && cross(run, line))) {
      return name + " that touches other stones of its colour";
    }
    return stones() == line.length() ? name + " and nothing else" : name + " among other stones";
  }

  private String noWin(Line longest) {
    if (longest.length() > FIVE) {
      return "an overline of " + longest.length() + " stones, which does not win";
    }
    if (longest.length() == FIVE) {
      return "a five that is blocked at both ends, which does not win";
    }
    if (wraps(longest)) {
      return "a run that would reach five if it wrapped round the edge";
    }
    if (beyond(longest, 1).anyMatch(point -> board.at(point).isPresent())) {
      return "a run of fewer than five that meets a stone of the other colour";
    }
    if (runs.stream()
        .anyMatch(
            run ->
                !run.equals(longest) && inLine(run, longest) && run.color() == longest.color())) {
      return "stones in a line that a gap keeps from being a five";
    }
    if (longest.length() == FIVE - 1) {
      return "a four, which does not win";
    }
    return stones() == 1 ? "a single stone" : stones() + " stones, with no five in a straight line";
  }

  private static String meeting(Line five, Line overline) {
    String other =
        overline.color() == five.color() ? "an overline" : "an overline of the other colour";
    if (cross(five, overline)) {
      return " that crosses " + other;
    }
    if (inLine(five, overline)) {
      boolean first =
          five.start().col() != overline.start().col()
              ? five.start().col() < overline.start().col()
              : five.start().row() < overline.start().row();
      return (first ? " that precedes " : " that follows ") + other + " on the same line";
    }
    return " and, apart from it, " + other;
  }

  private String where(Line run) {
    String way =
        switch (run.direction()) {
          case RIGHT -> "right";
          case DOWN -> "down";
          case DOWN_RIGHT -> "down and right";
          case UP_RIGHT -> "up and right";
        };
    boolean onEdge =
        Stream.of(run.start(), run.start().step(run.direction(), run.length() - 1))
            .anyMatch(
                end ->
                    end.row() == 1
                        || end.col() == 1
                        || end.row() == board.rows()
                        || end.col() == board.cols());
    return "%s's run of %s goes %s from row %s, column %s%s."
        .formatted(
            run.color() == Color.BLACK ? "Black" : "White",
            run.length(),
            way,
            run.start().row(),
            run.start().col(),
            onEdge ? ", and touches the edge" : "");
  }

  /**
   * Whether one of two like runs leaves the board and the other enters it, with five between them.
   */
  private boolean wraps(Line run) {
    return runs.stream()
        .filter(
            other ->
                !other.equals(run)
                    && other.color() == run.color()
                    && other.direction() == run.direction())
        .filter(other -> other.length() + run.length() >= FIVE)
        .anyMatch(other -> (leaves(run) && enters(other)) || (leaves(other) && enters(run)));
  }

  private boolean enters(Line run) {
    return !board.contains(run.start().step(run.direction(), -1));
  }

  private boolean leaves(Line run) {
    return !board.contains(run.start().step(run.direction(), run.length()));
  }

  /** The two points that lie this far past a run's ends. */
  private static Stream<Point> beyond(Line run, int steps) {
    return Stream.of(
        run.start().step(run.direction(), -steps),
        run.start().step(run.direction(), run.length() - 1 + steps));
  }

  private static boolean cross(Line one, Line other) {
    return !Collections.disjoint(one.stones(), other.stones());
  }

  private static boolean inLine(Line one, Line other) {
    int rows = other.start().row() - one.start().row();
    int cols = other.start().col() - one.start().col();
    return one.direction() == other.direction()
        && rows * one.direction().colStep() == cols * one.direction().rowStep();
  }

  private int stones() {
    return board.rows() * board.cols() - board.freePoints();
  }

  private Line runFrom(Point start, Direction direction, Color color) {
    int length = 1;
    while (board.has(start.step(direction, length), color)) {
      length++;
    }
    return new Line(color, direction, start, length);
  }
}

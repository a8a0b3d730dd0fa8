package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Boards for the slips that no family foresees: a few long runs, among stones strewn at random. */
final class RandomBoards {
  /** The shares of the points that get a stone, in turn, from a sparse board to a full one. */
  private static final int[] PERCENT_FILLED = {5, 60, 15, 85, 35, 100};

  private static final int FIVE = 5;
  private static final int MAX_OTHER_RUNS = 4;
  private static final int[] OTHER_LENGTHS = {4, 4, 6, 6, 7, 8, 9};

  private final Rule rule;
  private final int size;

  /** Its algorithm is specified, so a seed gives the same boards on every Java. */
  private final Random random;

  private int made;

  RandomBoards(Rule rule, int size, long seed) {
    this.rule = rule;
    this.size = size;
    this.random = new Random(seed);
  }

  Board next() {
    Board board = Board.empty(size);
    // Three boards in four start with a five, which the stones that follow may spoil.
    if (random.nextInt(4) > 0) {
      board = withRun(board, FIVE);
    }
    for (int runs = random.nextInt(MAX_OTHER_RUNS + 1); runs > 0; runs--) {
      board = withRun(board, OTHER_LENGTHS[random.nextInt(OTHER_LENGTHS.length)]);
    }
    return strewn(board, PERCENT_FILLED[made++ % PERCENT_FILLED.length]);
  }

  /** The board with one more run, unless that would make a second winning line. */
  private Board withRun(Board board, int wantedLength) {
    int length = Math.min(wantedLength, size);
    Direction direction = Direction.values()[random.nextInt(Direction.values().length)];
    List<Point> starts =
        points().stream()
            .filter(start -> board.contains(start.step(direction, length - 1)))
            .toList();
    Line run = new Line(color(), direction, starts.get(random.nextInt(starts.size())), length);
    Board next = board;
    for (Point point : run.stones()) {
      next = next.isFree(point) ? next.with(point, run.color()) : next;
    }
    return TestSet.hasOneAnswer(next, rule) ? next : board;
  }

  /** No strewn stone is part of a winning line. */
  private Board strewn(Board start, int percent) {
    List<Point> points = points();
    Collections.shuffle(points, random);
    Board board = start;
    for (Point point : points.subList(0, points.size() * percent / 100)) {
      Color first = color();
      for (Color color : List.of(first, first.opponent())) {
        if (board.isFree(point) && rule.winThrough(board.with(point, color), point).isEmpty()) {
          board = board.with(point, color);
        }
      }
    }
    return board;
  }

  private List<Point> points() {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      points.add(new Point(i / size + 1, i % size + 1));
    }
    return points;
  }

  private Color color() {
    return random.nextBoolean() ? Color.BLACK : Color.WHITE;
  }
}

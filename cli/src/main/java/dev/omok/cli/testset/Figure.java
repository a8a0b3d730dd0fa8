package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A few stones that can be turned, mirrored and moved as one.
 *
 * @param gaps free points that belong to the figure, and so count in its height and width
 */
record Figure(Map<Point, Color> stones, Set<Point> gaps) {
  static final Figure NOTHING = new Figure(Map.of(), Set.of());

  private static final int QUARTER_TURNS = 4;

  /** This figure and a line drawn with X for black, O for white and a dot for a free point. */
  Figure with(String line, Point start, Direction direction) {
    Map<Point, Color> moreStones = new HashMap<>(stones);
    List<Point> moreGaps = new ArrayList<>(gaps);
    for (int i = 0; i < line.length(); i++) {
      Point point = start.step(direction, i);
      switch (line.charAt(i)) {
        case 'X' -> moreStones.put(point, Color.BLACK);
        case 'O' -> moreStones.put(point, Color.WHITE);
        default -> moreGaps.add(point);
      }
    }
    return new Figure(moreStones, Set.copyOf(moreGaps));
  }

  /**
   * The figure under the eight symmetries of a square, each with its top left at row 1, column 1.
   */
  Stream<Figure> images() {
    List<Figure> images = new ArrayList<>();
    Figure turned = this;
    for (int turns = 0; turns < QUARTER_TURNS; turns++) {
      images.add(turned);
      images.add(turned.map(point -> new Point(/* row= */ point.col(), /* col= */ point.row())));
      turned = turned.map(point -> new Point(point.col(), -point.row()));
    }
    return images.stream().map(Figure::atTopLeft);
  }

  Figure atTopLeft() {
    return moved(1 - least(Point::row), 1 - least(Point::col));
  }

  Figure withColorsSwapped() {
    Map<Point, Color> swapped = new HashMap<>(stones);
    swapped.replaceAll((point, color) -> color.opponent());
    return new Figure(swapped, gaps);
  }

  Figure moved(int rows, int cols) {
    return map(point -> new Point(point.row() + rows, point.col() + cols));
  }

  int lastRow() {
    return points().mapToInt(Point::row).max().orElseThrow();
  }

  int lastCol() {
    return points().mapToInt(Point::col).max().orElseThrow();
  }

  /** The board with these stones added, whose points must be free. */
  Board on(Board board) {
    Board result = board;
    for (Map.Entry<Point, Color> stone : stones.entrySet()) {
      result = result.with(stone.getKey(), stone.getValue());
    }
    return result;
  }

  private int least(ToIntFunction<Point> coordinate) {
    return points().mapToInt(coordinate).min().orElseThrow();
  }

  private Stream<Point> points() {
    return Stream.concat(stones.keySet().stream(), gaps.stream());
  }

  private Figure map(UnaryOperator<Point> move) {
    return new Figure(
        stones.keySet().stream().collect(Collectors.toMap(move, stones::get)),
        gaps.stream().map(move).collect(Collectors.toSet()));
  }
}

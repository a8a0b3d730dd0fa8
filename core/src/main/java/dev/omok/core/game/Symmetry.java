package dev.omok.core.game;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rotation or reflection of the plane, about any point or line: a matrix, and then a shift. */
record Symmetry(int rowByRow, int rowByCol, int colByRow, int colByCol, int down, int right) {
  /** The eight of a square, about the origin. */
  static final List<Symmetry> OF_SQUARE =
      List.of(
          new Symmetry(1, 0, 0, 1, 0, 0),
          new Symmetry(1, 0, 0, -1, 0, 0),
          new Symmetry(-1, 0, 0, 1, 0, 0),
          new Symmetry(-1, 0, 0, -1, 0, 0),
          new Symmetry(0, 1, 1, 0, 0, 0),
          new Symmetry(0, 1, -1, 0, 0, 0),
          new Symmetry(0, -1, 1, 0, 0, 0),
          new Symmetry(0, -1, -1, 0, 0, 0));

  /** The groups of free points that the stones' own symmetries turn into each other. */
  static List<List<Point>> twins(Board board) {
    List<Point> black = board.stones(Color.BLACK);
    List<Symmetry> symmetries =
        OF_SQUARE.stream()
            // Whatever keeps the position takes the first black stone to some black stone.
            .flatMap(turn -> black.stream().map(target -> turn.taking(black.get(0), target)))
            .filter(symmetry -> symmetry.keeps(board))
            .toList();
    return IntStream.range(0, board.rows() * board.cols())
        .mapToObj(cell -> new Point(cell / board.cols() + 1, cell % board.cols() + 1))
        .filter(board::isFree)
        .map(
            point ->
                symmetries.stream()
                    .map(symmetry -> symmetry.apply(point))
                    .filter(board::contains)
                    .distinct()
                    .sorted()
                    .toList())
        .filter(group -> group.size() > 1)
        .distinct()
        .toList();
  }

  Point apply(Point point) {
    return new Point(
        rowByRow * point.row() + rowByCol * point.col() + down,
        colByRow * point.row() + colByCol * point.col() + right);
  }

  /** The same matrix, with the shift that takes one point to the other. */
  Symmetry taking(Point from, Point to) {
    Point image = apply(from);
    return new Symmetry(
        rowByRow,
        rowByCol,
        colByRow,
        colByCol,
        down + to.row() - image.row(),
        right + to.col() - image.col());
  }

  private boolean keeps(Board board) {
    return Stream.of(Color.values())
        .allMatch(
            color ->
                board.stones(color).stream().allMatch(stone -> board.has(apply(stone), color)));
  }
}

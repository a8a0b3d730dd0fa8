package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds whole runs of five or more stones. Whether a run wins is the rule's business. */
final class Runs {
  private static final Direction[] DIRECTIONS = Direction.values();
  private static final Comparator<Line> BY_START =
      Comparator.comparing(Line::start).thenComparing(Line::direction);

  private Runs() {}

  /** Every run on the board, ordered by start. */
  static List<Line> all(Board board) {
    int rows = rowsWhereAFiveEnds(board);
    if (rows == 0) {
      return List.of();
    }
    List<Line> runs = new ArrayList<>();
    for (; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      for (Direction direction : DIRECTIONS) {
        collect(board, row, direction, runs);
      }
    }
    if (runs.size() == 1) {
      return List.of(runs.get(0));
    }
    runs.sort(BY_START);
    return runs;
  }

  /** The runs through one stone, ordered by start; none if the point is free. */
  static List<Line> through(Board board, Point point) {
    Color color = board.at(point).orElse(null);
    if (color == null) {
      return List.of();
    }
    List<Line> runs = new ArrayList<>();
    for (Direction direction : DIRECTIONS) {
      Line run = run(board, point, color, direction);
      if (run.length() >= Variant.FIVE) {
        runs.add(run);
      }
    }
    runs.sort(BY_START);
    return runs;
  }

  /** A bit for each row that holds the lowest stone of five in a row, of either colour. */
  private static int rowsWhereAFiveEnds(Board board) {
    int found = 0;
    long up1 = 0;
    long up2 = 0;
    long up3 = 0;
    long up4 = 0;
    for (int row = 1; row <= board.rows(); row++) {
      long here = board.bits(row);
      long pairs = here & (here >>> 1);
      long across = pairs & (pairs >>> 2) & (here >>> 4);
      long down = up1 & up2 & up3 & up4;
      long falling = (up1 << 1) & (up2 << 2) & (up3 << 3) & (up4 << 4);
      long rising = (up1 >>> 1) & (up2 >>> 2) & (up3 >>> 3) & (up4 >>> 4);
      if ((across | (here & (down | falling | rising))) != 0) {
        found |= 1 << row;
      }
      up4 = up3;
      up3 = up2;
      up2 = up1;
      up1 = here;
    }
    return found;
  }

  /** Adds the runs in one direction whose lowest stone is in this row. */
  private static void collect(Board board, int row, Direction direction, List<Line> runs) {
    // Walk each run upwards, or to the right when it is level.
    int way = direction.rowStep() > 0 ? -1 : 1;
    // No sixth stone behind the first, so that a long run is found once.
    long ends = board.bits(row) & ~neighbours(board, row, direction, -way);
    for (int steps = 1; steps < Variant.FIVE && ends != 0; steps++) {
      ends &= neighbours(board, row, direction, way * steps);
    }
    for (; ends != 0; ends &= ends - 1) {
      int bit = Long.numberOfTrailingZeros(ends);
      Color color = bit < Board.WHITE_SHIFT ? Color.BLACK : Color.WHITE;
      runs.add(run(board, new Point(row, bit % Board.WHITE_SHIFT + 1), color, direction));
    }
  }

  /** For each point of a row, the stone that lies some steps away from it. */
  private static long neighbours(Board board, int row, Direction direction, int steps) {
    int otherRow = row + steps * direction.rowStep();
    if (otherRow < 1 || otherRow > board.rows()) {
      return 0;
    }
    return Long.rotateRight(board.bits(otherRow), steps * direction.colStep());
  }

  private static Line run(Board board, Point point, Color color, Direction direction) {
    int before = reach(board, point, color, direction, -1);
    int after = reach(board, point, color, direction, 1);
    return new Line(color, direction, point.step(direction, -before), before + 1 + after);
  }

  private static int reach(Board board, Point from, Color color, Direction direction, int way) {
    int stones = 0;
    while (board.has(from.step(direction, way * (stones + 1)), color)) {
      stones++;
    }
    return stones;
  }
}

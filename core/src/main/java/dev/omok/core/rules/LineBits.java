package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * One colour's view of a board as bit sets along every row, column and diagonal, on which stones
 * can be tried and taken back. A point's bit is its row on a column, and its column on the others;
 * bit 0 is always the edge.
 */
final class LineBits {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final int rows;
  private final int cols;
  private final int perDirection;
  private final int[] own;
  private final int[] theirs;

  LineBits(Board board, Color color) {
    rows = board.rows();
    cols = board.cols();
    perDirection = rows + cols + 1;
    own = stones(board, color);
    theirs = stones(board, color.opponent());
  }

  static long bit(Point point, Direction direction) {
    return 1L << (direction == Direction.DOWN ? point.row() : point.col());
  }

  long own(Point point, Direction direction) {
    return own[index(point.row(), point.col(), direction)];
  }

  long free(Point point, Direction direction) {
    int index = index(point.row(), point.col(), direction);
    return onBoard(direction, index - first(direction)) & ~(own[index] | theirs[index]);
  }

  /** Places an own stone, or takes it back. */
  void toggle(Point point) {
    toggle(own, point.row(), point.col());
  }

  /**
   * The free points, row by row, that could be forbidden: a stone there would be the third within
   * an unblocked five on two lines, or the fourth on a line with stones to spare.
   */
  List<Point> crowdedPoints() {
    int[] once = new int[rows + 1];
    int[] twice = new int[rows + 1];
    for (Direction direction : DIRECTIONS) {
      for (int line = 1; line < perDirection; line++) {
        if (Integer.bitCount(own[first(direction) + line]) > 1) {
          markCrowded(direction, line, once, twice);
        }
      }
    }
    List<Point> points = new ArrayList<>();
    for (int row = 1; row <= rows; row++) {
      for (int left = twice[row]; left != 0; left &= left - 1) {
        points.add(new Point(row, Integer.numberOfTrailingZeros(left)));
      }
    }
    return points;
  }

  private void markCrowded(Direction direction, int line, int[] once, int[] twice) {
    int stones = own[first(direction) + line];
    int open = onBoard(direction, line) & ~theirs[first(direction) + line];
    // For each stretch of five, kept at its first bit: does it hold one, two, three stones?
    int one = 0;
    int two = 0;
    int three = 0;
    int unblocked = open;
    for (int i = 0; i < Variant.FIVE; i++) {
      three |= two & (stones >>> i);
      two |= one & (stones >>> i);
      one |= stones >>> i;
      unblocked &= open >>> i;
    }
    int enoughAlone = Integer.bitCount(stones) > 3 ? spread(three & unblocked) : 0;
    for (int left = spread(two & unblocked) & ~stones; left != 0; left &= left - 1) {
      int along = Integer.numberOfTrailingZeros(left);
      int row = row(direction, line, along);
      int col = 1 << (direction == Direction.DOWN ? line : along);
      twice[row] |= ((enoughAlone >>> along) & 1) != 0 ? col : once[row] & col;
      once[row] |= col;
    }
  }

  /** From the first bits of stretches of five to all their bits. */
  private static int spread(int starts) {
    return starts | (starts << 1) | (starts << 2) | (starts << 3) | (starts << 4);
  }

  private int[] stones(Board board, Color color) {
    int[] lines = new int[DIRECTIONS.length * perDirection];
    for (int row = 1; row <= rows; row++) {
      for (int left = board.bits(row, color); left != 0; left &= left - 1) {
        toggle(lines, row, Integer.numberOfTrailingZeros(left) + 1);
      }
    }
    return lines;
  }

  private void toggle(int[] lines, int row, int col) {
    lines[index(row, col, Direction.RIGHT)] ^= 1 << col;
    lines[index(row, col, Direction.DOWN)] ^= 1 << row;
    lines[index(row, col, Direction.DOWN_RIGHT)] ^= 1 << col;
    lines[index(row, col, Direction.UP_RIGHT)] ^= 1 << col;
  }

  private int first(Direction direction) {
    return direction.ordinal() * perDirection;
  }

  private int index(int row, int col, Direction direction) {
    if (direction == Direction.DOWN) {
      return first(direction) + col;
    }
    return first(direction) + row - direction.rowStep() * col + offset(direction);
  }

  private int row(Direction direction, int line, int along) {
    if (direction == Direction.DOWN) {
      return along;
    }
    return line + direction.rowStep() * along - offset(direction);
  }

  /** Keeps the numbers of the falling diagonals above zero. */
  private int offset(Direction direction) {
    return direction == Direction.DOWN_RIGHT ? cols : 0;
  }

  private int onBoard(Direction direction, int line) {
    return switch (direction) {
      case RIGHT -> between(1, cols);
      case DOWN -> between(1, rows);
      case DOWN_RIGHT -> between(Math.max(1, cols + 1 - line), Math.min(cols, cols + rows - line));
      case UP_RIGHT -> between(Math.max(1, line - rows), Math.min(cols, line - 1));
    };
  }

  private static int between(int low, int high) {
    return (2 << high) - (1 << low);
  }
}

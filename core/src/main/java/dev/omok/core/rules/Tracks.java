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
final class Tracks {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final int rows;
  private final int cols;
  private final int perDirection;
  private final int[] own;
  private final int[] theirs;

  Tracks(Board board, Color color) {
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
      for (int track = 1; track < perDirection; track++) {
        if (Integer.bitCount(own[first(direction) + track]) > 1) {
          markCrowded(direction, track, once, twice);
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

  private void markCrowded(Direction direction, int track, int[] once, int[] twice) {
    int stones = own[first(direction) + track];
    int open = onBoard(direction, track) & ~theirs[first(direction) + track];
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
      int row = row(direction, track, along);
      int col = 1 << (direction == Direction.DOWN ? track : along);
      twice[row] |= ((enoughAlone >>> along) & 1) != 0 ? col : once[row] & col;
      once[row] |= col;
    }
  }

  /** From the first bits of stretches of five to all their bits. */
  private static int spread(int starts) {
    return starts | (starts << 1) | (starts << 2) | (starts << 3) | (starts << 4);
  }

  private int[] stones(Board board, Color color) {
    int[] tracks = new int[DIRECTIONS.length * perDirection];
    for (int row = 1; row <= rows; row++) {
      for (int left = board.bits(row, color); left != 0; left &= left - 1) {
        toggle(tracks, row, Integer.numberOfTrailingZeros(left) + 1);
      }
    }
    return tracks;
  }

  private void toggle(int[] tracks, int row, int col) {
    tracks[index(row, col, Direction.RIGHT)] ^= 1 << col;
    tracks[index(row, col, Direction.DOWN)] ^= 1 << row;
    tracks[index(row, col, Direction.DOWN_RIGHT)] ^= 1 << col;
    tracks[index(row, col, Direction.UP_RIGHT)] ^= 1 << col;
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

  private int row(Direction direction, int track, int along) {
    if (direction == Direction.DOWN) {
      return along;
    }
    return track + direction.rowStep() * along - offset(direction);
  }

  /** Keeps the numbers of the falling diagonals above zero. */
  private int offset(Direction direction) {
    return direction == Direction.DOWN_RIGHT ? cols : 0;
  }

  private int onBoard(Direction direction, int track) {
    return switch (direction) {
      case RIGHT -> between(1, cols);
      case DOWN -> between(1, rows);
      case DOWN_RIGHT ->
          between(Math.max(1, cols + 1 - track), Math.min(cols, cols + rows - track));
      case UP_RIGHT -> between(Math.max(1, track - rows), Math.min(cols, track - 1));
    };
  }

  private static int between(int low, int high) {
    return (2 << high) - (1 << low);
  }
}

package dev.omok.core.engine;

import java.util.Arrays;

/**
 * The stones as bit sets along every row, column and diagonal, one for each side. A point off the
 * board is set for both sides.
 */
final class Bitboards {
  /** Where a cell itself lies in the result of {@link #around}. */
  static final int CENTRE = 2 * Window.REACH;

  private static final long SPAN = (1L << (2 * CENTRE + 1)) - 1;
  private static final int PER_DIRECTION = 2 * Cell.STRIDE;
  private static final int DOWN = 1;

  private final long[] bits = new long[2 * Cell.DIRECTIONS * PER_DIRECTION];

  void clear(int rows, int cols) {
    Arrays.fill(bits, -1L);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        toggle(Cell.of(row, col), SearchBoard.BLACK);
        toggle(Cell.of(row, col), SearchBoard.WHITE);
      }
    }
  }

  /** Places a stone, or takes it back. */
  void toggle(int cell, int side) {
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      bits[index(cell, direction) + side] ^= 1L << (CENTRE + offset(cell, direction));
    }
  }

  /** The ten points to either side of a cell: Black's from bit 0, White's from bit 32. */
  long around(int cell, int direction) {
    int index = index(cell, direction);
    int offset = offset(cell, direction);
    return ((bits[index] >>> offset) & SPAN)
        | (((bits[index + 1] >>> offset) & SPAN) << Integer.SIZE);
  }

  /** A cell's {@link Window}. */
  long window(int cell, int direction) {
    return around(cell, direction) >>> (CENTRE - Window.REACH);
  }

  /** The free points up to {@code reach} steps from the centre of a result of {@link #around}. */
  static int free(long around, int reach) {
    return ~(int) (around | (around >>> Integer.SIZE)) & within(reach);
  }

  /** All points up to {@code reach} steps from the centre. */
  static int within(int reach) {
    return ((1 << (2 * reach + 1)) - 1) << (CENTRE - reach);
  }

  /** One side's stones in a result of {@link #around}. */
  static int stones(long around, int side) {
    long turned = Long.rotateRight(around, side * Integer.SIZE);
    return (int) (turned & ~(turned >>> Integer.SIZE));
  }

  /** The cell of the lowest of some {@code points} around a cell. */
  static int first(int points, int cell, int direction) {
    return Cell.step(cell, direction, Integer.numberOfTrailingZeros(points) - CENTRE);
  }

  private static int offset(int cell, int direction) {
    return direction == DOWN ? Cell.row(cell) : Cell.col(cell);
  }

  private static int index(int cell, int direction) {
    int line =
        switch (direction) {
          case 0 -> Cell.row(cell);
          case DOWN -> Cell.col(cell);
          case 2 -> Cell.row(cell) - Cell.col(cell) + Cell.STRIDE;
          default -> Cell.row(cell) + Cell.col(cell);
        };
    return 2 * (direction * PER_DIRECTION + line);
  }
}

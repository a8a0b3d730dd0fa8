package dev.omok.core.engine;

import dev.omok.core.board.Point;

/** A point as one int: 32 times its row plus its column, both from 0. */
final class Cell {
  static final int STRIDE = 32;
  static final int BITS = 10;
  static final int COUNT = 1 << BITS;

  /** No point. It lies off every board and fits in {@link #BITS}. */
  static final int NONE = COUNT - 1;

  /** Directions are numbered right, down, down-right, up-right. */
  static final int DIRECTIONS = 4;

  private static final int[] STEPS = {1, STRIDE, STRIDE + 1, 1 - STRIDE};

  private Cell() {}

  static int of(int row, int col) {
    return row * STRIDE + col;
  }

  static int of(Point point) {
    return of(point.row() - 1, point.col() - 1);
  }

  static Point point(int cell) {
    return new Point(row(cell) + 1, col(cell) + 1);
  }

  static int row(int cell) {
    return cell >> 5;
  }

  static int col(int cell) {
    return cell & (STRIDE - 1);
  }

  static int step(int cell, int direction, int steps) {
    return cell + steps * STEPS[direction];
  }

  static int squaredDistance(int one, int other) {
    int rows = row(one) - row(other);
    int cols = col(one) - col(other);
    return rows * rows + cols * cols;
  }

  /** Whether one five could hold both cells. */
  static boolean inReach(int one, int other) {
    int rows = Math.abs(row(one) - row(other));
    int cols = Math.abs(col(one) - col(other));
    return Math.max(rows, cols) < 5 && (rows == 0 || cols == 0 || rows == cols);
  }
}

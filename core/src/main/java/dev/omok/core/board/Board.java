package dev.omok.core.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of stones, up to 26 by 26.
 *
 * <p>A row is one {@code long}: black's stones in the low half and white's from {@link
 * #WHITE_SHIFT} up, with column 1 in the lowest bit of each. Six spare bits follow each half, so a
 * row can be shifted along by a whole five without one colour running into the other.
 */
public final class Board {
  /** Columns are lettered a to z. */
  public static final int MAX_SIZE = 26;

  /** Where white's stones begin in {@link #bits(int)}. */
  public static final int WHITE_SHIFT = 32;

  private final long[] rows;
  private final int cols;

  private Board(long[] rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** An empty square board. */
  public static Board empty(int size) {
    return empty(size, size);
  }

  public static Board empty(int rows, int cols) {
    checkSize(rows, cols);
    return new Board(new long[rows], cols);
  }

  /** The board of a grid of 0 (empty), 1 (black) and 2 (white), top row first. */
  public static Board of(int[][] cells) {
    int cols = cells.length == 0 ? 0 : cells[0].length;
    checkSize(cells.length, cols);
    long[] rows = new long[cells.length];
    for (int row = 0; row < cells.length; row++) {
      if (cells[row].length != cols) {
        throw new IllegalArgumentException(
            "Row " + (row + 1) + " has " + cells[row].length + " cells, but row 1 has " + cols);
      }
      for (int col = 0; col < cols; col++) {
        int cell = cells[row][col];
        if (cell < 0 || cell > 2) {
          throw new IllegalArgumentException(
              "Row " + (row + 1) + ", column " + (col + 1) + " is " + cell + ", not 0, 1 or 2");
        }
        rows[row] |= ((cell & 1L) | ((long) (cell >> 1) << WHITE_SHIFT)) << col;
      }
    }
    return new Board(rows, cols);
  }

  /** The board whose rows are the first {@code rows} of {@code bits}, laid out as {@link #bits}. */
  public static Board ofBits(long[] bits, int rows, int cols) {
    checkSize(rows, cols);
    long[] copy = Arrays.copyOf(bits, rows);
    long half = (1L << cols) - 1;
    long outside = ~(half | (half << WHITE_SHIFT));
    long wrong = 0;
    for (long row : copy) {
      wrong |= (row & outside) | (row & (row >>> WHITE_SHIFT));
    }
    if (wrong != 0) {
      throw new IllegalArgumentException("A stone is off the board or has both colours");
    }
    return new Board(copy, cols);
  }

  private static void checkSize(int rows, int cols) {
    if (rows < 1 || cols < 1 || rows > MAX_SIZE || cols > MAX_SIZE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIZE + " rows and columns, not " + rows + "x" + cols);
    }
  }

  public int rows() {
    return rows.length;
  }

  public int cols() {
    return cols;
  }

  public boolean contains(Point point) {
    return point.row() >= 1
        && point.row() <= rows.length
        && point.col() >= 1
        && point.col() <= cols;
  }

  /** The stone at a point; empty for a free point and for one off the board. */
  public Optional<Color> at(Point point) {
    if (has(point, Color.BLACK)) {
      return Optional.of(Color.BLACK);
    }
    return has(point, Color.WHITE) ? Optional.of(Color.WHITE) : Optional.empty();
  }

  public boolean has(Point point, Color color) {
    return contains(point) && (rows[point.row() - 1] & bit(point, color)) != 0;
  }

  /** Whether the point is on the board and has no stone. */
  public boolean isFree(Point point) {
    return contains(point) && !has(point, Color.BLACK) && !has(point, Color.WHITE);
  }

  /** This board with one more stone, on a point that must be free. */
  public Board with(Point point, Color color) {
    if (!isFree(point)) {
      throw new IllegalArgumentException(point + " is taken or off the board");
    }
    long[] next = rows.clone();
    next[point.row() - 1] |= bit(point, color);
    return new Board(next, cols);
  }

  /** One colour's stones, row by row. */
  public List<Point> stones(Color color) {
    List<Point> stones = new ArrayList<>();
    for (int row = 1; row <= rows.length; row++) {
      for (int left = bits(row, color); left != 0; left &= left - 1) {
        stones.add(new Point(row, Integer.numberOfTrailingZeros(left) + 1));
      }
    }
    return List.copyOf(stones);
  }

  /** How many points have no stone. */
  public int freePoints() {
    int free = rows.length * cols;
    for (long row : rows) {
      free -= Long.bitCount(row);
    }
    return free;
  }

  /** Both colours' stones in a row (from 1), laid out as the class comment says. */
  public long bits(int row) {
    return rows[row - 1];
  }

  /** One colour's stones in a row (from 1), with column 1 in the lowest bit. */
  public int bits(int row, Color color) {
    return (int) (rows[row - 1] >>> shift(color));
  }

  private static long bit(Point point, Color color) {
    return 1L << (point.col() - 1 + shift(color));
  }

  private static int shift(Color color) {
    return color == Color.BLACK ? 0 : WHITE_SHIFT;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && cols == board.cols && Arrays.equals(rows, board.rows);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(rows) + cols;
  }

  /** The board drawn with {@code . X O}, a row a line. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = 1; row <= rows.length; row++) {
      for (int col = 1; col <= cols; col++) {
        text.append(".XO".charAt(at(new Point(row, col)).map(Color::number).orElse(0)));
        text.append(col < cols ? ' ' : '\n');
      }
    }
    return text.toString();
  }
}

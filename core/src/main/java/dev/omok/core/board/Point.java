package dev.omok.core.board;

/**
 * An intersection, counted from 1 from the top left. It may lie off a board; see {@link
 * Board#contains}. Points sort row by row.
 */
public record Point(int row, int col) implements Comparable<Point> {
  /** The point that many steps away; negative steps go backwards. */
  public Point step(Direction direction, int steps) {
    return new Point(row + steps * direction.rowStep(), col + steps * direction.colStep());
  }

  /** As players write it, such as "h8": the column's letter, then the row from the bottom. */
  public String text(int boardRows) {
    return String.valueOf((char) ('a' + col - 1)) + (boardRows - row + 1);
  }

  @Override
  public int compareTo(Point other) {
    return row != other.row ? Integer.compare(row, other.row) : Integer.compare(col, other.col);
  }
}

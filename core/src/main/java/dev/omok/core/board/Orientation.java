package dev.omok.core.board;

/** The eight ways in which a square board can lie. Turns are clockwise. */
public enum Orientation {
  UPRIGHT,
  MIRRORED,
  UPSIDE_DOWN,
  HALF_TURN,
  TRANSPOSED,
  QUARTER_TURN,
  THREE_QUARTER_TURN,
  ANTI_TRANSPOSED;

  /** Where a point of the upright board then lies. */
  public Point apply(Point point, int size) {
    int row = point.row();
    int col = point.col();
    int far = size + 1;
    return switch (this) {
      case UPRIGHT -> point;
      case MIRRORED -> new Point(row, far - col);
      case UPSIDE_DOWN -> new Point(far - row, col);
      case HALF_TURN -> new Point(far - row, far - col);
      case TRANSPOSED -> new Point(col, row);
      case QUARTER_TURN -> new Point(col, far - row);
      case THREE_QUARTER_TURN -> new Point(far - col, row);
      case ANTI_TRANSPOSED -> new Point(far - col, far - row);
    };
  }

  /** The orientation that undoes this one. */
  public Orientation inverse() {
    return switch (this) {
      case QUARTER_TURN -> THREE_QUARTER_TURN;
      case THREE_QUARTER_TURN -> QUARTER_TURN;
      default -> this;
    };
  }
}

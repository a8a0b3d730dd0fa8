package dev.omok.core.game;

import dev.omok.core.board.Point;

/** A square, by two corners, that the next stone must stay inside or outside of. */
public record Zone(boolean inside, Point from, Point to) {
  /**
   * The square of this odd side around the centre. An even board's centre is above and left of its
   * middle.
   */
  static Zone central(boolean inside, int side, int boardSize) {
    int centre = (boardSize + 1) / 2;
    int first = centre - side / 2;
    int last = centre + side / 2;
    return new Zone(inside, new Point(first, first), new Point(last, last));
  }

  public boolean allows(Point point) {
    boolean within =
        point.row() >= from.row()
            && point.row() <= to.row()
            && point.col() >= from.col()
            && point.col() <= to.col();
    return within == inside;
  }
}

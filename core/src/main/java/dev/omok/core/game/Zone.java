package dev.omok.core.game;

import dev.omok.core.board.Point;

/** A square, by two corners, that the next stone must stay inside or outside of. */
public record Zone(boolean inside, Point from, Point to) {
  public boolean allows(Point point) {
    boolean within =
        point.row() >= from.row()
            && point.row() <= to.row()
            && point.col() >= from.col()
            && point.col() <= to.col();
    return within == inside;
  }
}

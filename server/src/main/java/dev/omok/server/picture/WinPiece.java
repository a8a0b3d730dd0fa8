package dev.omok.server.picture;

import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One stone's share of the outline around a five. The outline is a capsule. On a diagonal that
 * would cross the neighbours, so there each stone has a ring that is linked to the next.
 */
record WinPiece(Point stone, Direction direction, boolean first, boolean last) {
  private static final double CAPSULE = 0.56;
  private static final double RING = 0.5;

  static Stream<WinPiece> of(Line line) {
    return IntStream.range(0, line.length())
        .mapToObj(
            i ->
                new WinPiece(
                    line.start().step(line.direction(), i),
                    line.direction(),
                    i == 0,
                    i == line.length() - 1));
  }

  /**
   * How far a place is from this piece. Both are in cells, and the place is from the stone's
   * centre.
   */
  double distance(double x, double y) {
    double step = Canvas.length(direction.colStep(), direction.rowStep());
    double along = (x * direction.colStep() + y * direction.rowStep()) / step;
    double across = Math.abs(x * direction.rowStep() - y * direction.colStep()) / step;
    boolean pastTheEnd = along < 0 ? first : last;
    if (!pastTheEnd && (along < -step / 2 || along >= step / 2)) {
      return Double.POSITIVE_INFINITY;
    }
    double fromCentre = Canvas.length(x, y);
    if (direction.colStep() == 0 || direction.rowStep() == 0) {
      return Math.abs((pastTheEnd ? fromCentre : across) - CAPSULE);
    }
    double fromRing = Math.abs(fromCentre - RING);
    return pastTheEnd || fromCentre < RING ? fromRing : Math.min(fromRing, across);
  }
}

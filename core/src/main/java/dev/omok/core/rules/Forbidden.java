package dev.omok.core.rules;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.List;

/**
 * A free point that one colour may not play.
 *
 * @param stones the stones already on the board that would form the shape, row by row
 */
public record Forbidden(Point point, Color color, Kind kind, List<Point> stones) {
  public Forbidden {
    stones = List.copyOf(stones);
  }

  /** The shape that the move would make. Of several, the first one here is named. */
  public enum Kind implements Named {
    OVERLINE,
    DOUBLE_FOUR,
    DOUBLE_THREE
  }
}

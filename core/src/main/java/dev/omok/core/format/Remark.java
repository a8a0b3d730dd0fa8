package dev.omok.core.format;

import dev.omok.core.board.Point;
import java.util.List;

/**
 * What a record says about the position after one move.
 *
 * @param ply the move, from 1; 0 for the position before the first
 * @param numbered points to label 1, 2, 3 and so on
 */
public record Remark(int ply, String comment, List<Point> numbered) {
  public Remark {
    numbered = List.copyOf(numbered);
  }
}

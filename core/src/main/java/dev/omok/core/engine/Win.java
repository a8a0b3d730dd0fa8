package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.List;

/**
 * A proven forced win.
 *
 * @param color the side that wins, whose turn it is
 * @param line the winner's and the loser's moves in turn, against a stubborn defence, ending with
 *     the stone that makes five
 */
public record Win(Color color, Kind kind, List<Point> line) {
  public Win {
    line = List.copyOf(line);
  }

  /** What the winner threatens on the way. */
  public enum Kind implements Named {
    /** Victory by continuous fours: every move threatens a five. */
    VCF,
    /** Victory by continuous threats: every move makes a four, a three, or threatens a VCF. */
    VCT
  }
}

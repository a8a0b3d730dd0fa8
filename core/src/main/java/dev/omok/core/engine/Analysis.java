package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;

/**
 * The engine's best lines in a position, the best first. A finished game has none, and there are
 * fewer than were asked for when fewer moves answer a threat.
 *
 * @param depth how many moves deep the search has looked; forcing lines are followed further
 * @param complete whether more time would change nothing
 */
public record Analysis(Color turn, int depth, List<Variation> lines, boolean complete) {

  public Analysis {
    lines = List.copyOf(lines);
  }

  /**
   * A move and the play that is expected to follow.
   *
   * @param winRate Black's expected score, from 0 to 1
   */
  public record Variation(double winRate, List<Point> moves) {
    public Variation {
      moves = List.copyOf(moves);
    }
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.SplittableRandom;

/** Random openings that are fair to both sides, so that games differ and skill decides them. */
final class BalancedOpenings {
  private static final int SPREAD = 3;
  private static final int BALANCING_NODES = 20_000;

  private BalancedOpenings() {}

  /** Two to four random stones close together anywhere on the board, and one to even them out. */
  static Position random(Rule rule, int size, Engine engine, SplittableRandom random) {
    Position position = new Position(Board.empty(size), rule, Color.BLACK);
    int row = random.nextInt(1 + SPREAD, size + 1 - SPREAD);
    int col = random.nextInt(1 + SPREAD, size + 1 - SPREAD);
    for (int stones = random.nextInt(2, 5); stones > 0; ) {
      Point point =
          new Point(
              row + random.nextInt(-SPREAD, SPREAD + 1), col + random.nextInt(-SPREAD, SPREAD + 1));
      if (position.board().isFree(point)) {
        position = position.after(point);
        stones--;
      }
    }
    Budget budget = Budget.ofNodes(BALANCING_NODES);
    return position.after(engine.balancingStone(position, 0, budget).orElseThrow());
  }
}

package dev.omok.core.engine;

/**
 * Forbidden points, read from a grid's crosses. A property test holds this to {@link
 * dev.omok.core.rules.Rule#forbids}, which is too slow to call inside a search.
 */
final class Fouls {
  private Fouls() {}

  /** Whether a side may play a free cell. */
  static boolean allow(Grid grid, int side, int cell) {
    Terms terms = grid.terms(side);
    if (!terms.hasFouls() || grid.threat(side, cell) == Threat.FIVE) {
      return true;
    }
    int cross = grid.cross(side, cell);
    return !Threat.isPlainFoul(cross, terms)
        && (Shape.openThrees(cross) < 2 || realThrees(grid, side, cell) < 2);
  }

  private static int realThrees(Grid grid, int side, int cell) {
    boolean outOfTurn = side != grid.turn();
    if (outOfTurn) {
      grid.pass();
    }
    grid.play(cell);
    int threes = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      threes += isRealThree(grid, side, cell, direction) ? 1 : 0;
    }
    grid.undo();
    if (outOfTurn) {
      grid.pass();
    }
    return threes;
  }

  /** A three is real if a legal move that is no five makes an unbroken open four of it. */
  private static boolean isRealThree(Grid grid, int side, int stone, int direction) {
    long around = grid.lines().around(stone, direction);
    int own = Lines.stones(around, side);
    for (int free = Lines.free(around, 3); free != 0; free &= free - 1) {
      int cell = Lines.first(free, stone, direction);
      if (Shape.along(grid.cross(side, cell), direction) == Shape.OPEN_FOUR
          && hasFourThroughCentre(own | Integer.lowestOneBit(free))
          && grid.threat(side, cell) != Threat.FIVE
          && allow(grid, side, cell)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasFourThroughCentre(int stones) {
    int starts = stones & (stones >> 1) & (stones >> 2) & (stones >> 3);
    return (starts & (0b1111 << (Lines.CENTRE - 3))) != 0;
  }
}

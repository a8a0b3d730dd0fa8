package dev.omok.core.engine;

/**
 * Forbidden points, read from a board's crosses. A property test holds this to {@link
 * dev.omok.core.rules.Rule#forbids}, which is too slow to call inside a search.
 */
final class ForbiddenMoves {
  private ForbiddenMoves() {}

  /** Whether a side may play a free cell. */
  static boolean allow(SearchBoard board, int side, int cell) {
    WinCondition condition = board.winCondition(side);
    if (!condition.hasFouls() || board.threat(side, cell) == Threat.FIVE) {
      return true;
    }
    int cross = board.cross(side, cell);
    return !Threat.isPlainFoul(cross, condition)
        && (Shape.openThrees(cross) < 2 || realThrees(board, side, cell) < 2);
  }

  private static int realThrees(SearchBoard board, int side, int cell) {
    boolean outOfTurn = side != board.turn();
    if (outOfTurn) {
      board.pass();
    }
    board.play(cell);
    int threes = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      threes += isRealThree(board, side, cell, direction) ? 1 : 0;
    }
    board.undo();
    if (outOfTurn) {
      board.pass();
    }
    return threes;
  }

  /** A three is real if a legal move that is no five makes an unbroken open four of it. */
  private static boolean isRealThree(SearchBoard board, int side, int stone, int direction) {
    long around = board.bitboards().around(stone, direction);
    int own = Bitboards.stones(around, side);
    for (int free = Bitboards.free(around, 3); free != 0; free &= free - 1) {
      int cell = Bitboards.first(free, stone, direction);
      if (Shape.along(board.cross(side, cell), direction) == Shape.OPEN_FOUR
          && hasFourThroughCentre(own | Integer.lowestOneBit(free))
          && board.threat(side, cell) != Threat.FIVE
          && allow(board, side, cell)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasFourThroughCentre(int stones) {
    int starts = stones & (stones >> 1) & (stones >> 2) & (stones >> 3);
    return (starts & (0b1111 << (Bitboards.CENTRE - 3))) != 0;
  }
}

package dev.omok.core.engine;

/**
 * The moves played on a {@link SearchBoard} and the crosses each one overwrote, for taking them
 * back.
 */
final class UndoLog {
  static final int MAX_CHANGES_PER_MOVE = Cell.DIRECTIONS * 2 * Window.REACH;

  private final int[] moves = new int[SearchBoard.MAX_STONES];
  private final int[] firstChange = new int[SearchBoard.MAX_STONES];
  private final long[] changes = new long[SearchBoard.MAX_STONES * MAX_CHANGES_PER_MOVE];
  private int moveCount;
  private int changeCount;

  void clear() {
    moveCount = 0;
    changeCount = 0;
  }

  void begin(int move) {
    moves[moveCount] = move;
    firstChange[moveCount++] = changeCount;
  }

  void note(int cell, int oldCrosses) {
    changes[changeCount++] = ((long) oldCrosses << Integer.SIZE) | cell;
  }

  /** Restores what the last move overwrote, and returns that move. */
  int rollBack(int[] crosses) {
    int first = firstChange[--moveCount];
    for (int i = first; i < changeCount; i++) {
      crosses[(int) changes[i]] = (int) (changes[i] >>> Integer.SIZE);
    }
    changeCount = first;
    return moves[moveCount];
  }

  int moveCount() {
    return moveCount;
  }

  int recent(int age) {
    return age < moveCount ? moves[moveCount - 1 - age] : Cell.NONE;
  }
}

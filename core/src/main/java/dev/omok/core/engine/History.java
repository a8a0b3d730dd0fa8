package dev.omok.core.engine;

import java.util.Arrays;

/**
 * The history heuristic: how well each of the mover's moves has done in this search. A move has one
 * record for its point, and a quicker one for that point with the very patterns that it has now.
 */
final class History {
  private static final int RECORD_BITS = 10;

  /** A record stays between this and its negative. */
  private static final int MAX = 1 << RECORD_BITS;

  private static final int PATTERN_SLOTS = 1 << 14;

  private final SearchBoard board;
  private final int pointWeight;
  private final int patternWeight;
  private final short[] byPoint = new short[2 * Cell.COUNT];
  private final short[] byPatterns = new short[PATTERN_SLOTS];

  History(SearchBoard board, Pruning pruning) {
    this.board = board;
    pointWeight = pruning.get(Margin.HISTORY);
    patternWeight = pruning.get(Margin.PATTERN_HISTORY);
  }

  void clear() {
    Arrays.fill(byPoint, (short) 0);
    Arrays.fill(byPatterns, (short) 0);
  }

  /** What a move's records add to its policy. */
  int bonus(int cell) {
    return (byPoint[point(cell)] * pointWeight + byPatterns[patterns(cell)] * patternWeight)
        >> RECORD_BITS;
  }

  /** Moves its records towards their upper or lower end, the further the deeper the search was. */
  void note(int cell, boolean best, int depth) {
    note(byPoint, point(cell), best, Math.min(MAX / 4, depth));
    note(byPatterns, patterns(cell), best, Math.min(MAX / 2, 3 * depth));
  }

  private static void note(short[] records, int slot, boolean best, int weight) {
    records[slot] += (short) ((best ? weight : -weight) - records[slot] * weight / MAX);
  }

  private int point(int cell) {
    return board.turn() * Cell.COUNT + cell;
  }

  private int patterns(int cell) {
    return board.patternsKey(cell) & (PATTERN_SLOTS - 1);
  }
}

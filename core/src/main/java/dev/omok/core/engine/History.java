package dev.omok.core.engine;

import java.util.Arrays;

/** The history heuristic: how well each side's move on each point has done in this search. */
final class History {
  /** A record stays between this and its negative. */
  static final int MAX = 1 << 10;

  private final int[] records = new int[2 * Cell.COUNT];

  void clear() {
    Arrays.fill(records, 0);
  }

  int of(int side, int cell) {
    return records[side * Cell.COUNT + cell];
  }

  /** Moves a record towards its upper or lower end, the further the deeper the search was. */
  void note(int side, int cell, boolean best, int depth) {
    int weight = Math.min(MAX / 4, depth);
    records[side * Cell.COUNT + cell] += (best ? weight : -weight) - of(side, cell) * weight / MAX;
  }
}

package dev.omok.core.engine;

/**
 * A move and the mover's {@link Score} after it. Below the root, where nothing is allocated, the
 * two are packed in an int.
 */
record ScoredMove(int cell, int score) {
  static int pack(int cell, int score) {
    return (score << Cell.BITS) | cell;
  }

  static int cell(int packed) {
    return packed & (Cell.COUNT - 1);
  }

  static int score(int packed) {
    return packed >> Cell.BITS;
  }
}

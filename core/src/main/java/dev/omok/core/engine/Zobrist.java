package dev.omok.core.engine;

import dev.omok.core.rules.Rule;

/** Zobrist keys: a position's key is the exclusive or of its game's key and its stones' keys. */
final class Zobrist {
  /** Multiplying by this spreads a number over the top bits. */
  static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Zobrist() {}

  static long ofStone(int cell, int side) {
    return scramble(2L * cell + side);
  }

  static long ofGame(Rule rule, int rows, int cols) {
    return scramble(((rule.ordinal() + 1L) << Integer.SIZE) + Cell.of(rows, cols));
  }

  /** The SplitMix64 mixing function, which makes near numbers look unrelated. */
  static long scramble(long number) {
    long bits = (number + 1) * GOLDEN_RATIO;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}

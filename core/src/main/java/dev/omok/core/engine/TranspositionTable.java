package dev.omok.core.engine;

import java.util.Arrays;

/**
 * What earlier searches found out about positions: a hash table of up to 8 MB, a {@code long} an
 * entry. From the low bits up, an entry holds the best move, the depth, the bound, the score, the
 * age and the top of the position's key.
 *
 * <p>An engine's threads share it without a lock. Losing an entry to a race only costs time.
 */
final class TranspositionTable {
  /** No entry. It has no move and bounds nothing. */
  static final long MISSING = Cell.NONE;

  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;
  static final int EXACT = AT_LEAST | AT_MOST;
  static final int MAX_DEPTH = 1023;

  static final int MAX_BYTES = 8 << 20;

  /** A smaller table would save nothing beside the engine's other arrays. */
  private static final int MIN_BYTES = 64 << 10;

  private static final int DEPTH_AT = Cell.BITS;
  private static final int BOUND_AT = DEPTH_AT + Integer.bitCount(MAX_DEPTH);
  private static final int SCORE_AT = BOUND_AT + 2;
  private static final int AGE_AT = SCORE_AT + Short.SIZE;
  private static final int KEY_AT = AGE_AT + 3;
  private static final int AGE_MASK = 7;

  private final long[] entries;
  private int age;
  private long salt;

  TranspositionTable(long maxBytes) {
    long bytes = Math.max(MIN_BYTES, Math.min(MAX_BYTES, maxBytes));
    entries = new long[Integer.highestOneBit((int) bytes) / Long.BYTES];
  }

  void clear() {
    Arrays.fill(entries, 0);
  }

  /** Marks all entries as the first to be replaced, and hides those of other salts. */
  void nextMove(long salt) {
    this.salt = salt;
    age = (age + 1) & AGE_MASK;
  }

  /** A key has two slots, side by side. */
  long find(long position) {
    long key = position ^ salt;
    int slot = (int) key & (entries.length - 1);
    long first = entries[slot];
    long second = entries[slot ^ 1];
    return isFor(key, first) ? first : isFor(key, second) ? second : MISSING;
  }

  void store(long position, int move, int depth, int bound, int score) {
    long key = position ^ salt;
    int slot = (int) key & (entries.length - 1);
    if (!isFor(key, entries[slot])
        && (isFor(key, entries[slot ^ 1]) || worth(slot ^ 1) < worth(slot))) {
      slot ^= 1;
    }
    entries[slot] =
        move
            | ((long) depth << DEPTH_AT)
            | ((long) bound << BOUND_AT)
            | ((long) (char) score << SCORE_AT)
            | ((long) age << AGE_AT)
            | (key >>> KEY_AT << KEY_AT);
  }

  static int move(long entry) {
    return (int) entry & (Cell.COUNT - 1);
  }

  static int depth(long entry) {
    return (int) (entry >>> DEPTH_AT) & MAX_DEPTH;
  }

  static int score(long entry) {
    return (short) (entry >>> SCORE_AT);
  }

  /** Whether the entry, whose score is {@code known}, answers a null-window search. */
  static boolean settles(long entry, int known, int depth, int beta) {
    return known >= beta
        ? bounds(entry, AT_LEAST) && (depth(entry) >= depth || Score.isWin(known))
        : bounds(entry, AT_MOST) && (depth(entry) >= depth || Score.isLoss(known));
  }

  /** The entry's score, if it shows which way a static evaluation is wrong; otherwise that. */
  static int refine(long entry, int staticEval) {
    int known = score(entry);
    return !Score.isSure(known) && bounds(entry, known > staticEval ? AT_LEAST : AT_MOST)
        ? known
        : staticEval;
  }

  private static boolean bounds(long entry, int bound) {
    return ((entry >>> BOUND_AT) & bound) != 0;
  }

  private static boolean isFor(long key, long entry) {
    return (entry ^ key) >>> KEY_AT == 0;
  }

  private int worth(int slot) {
    long entry = entries[slot];
    return ((entry >>> AGE_AT) & AGE_MASK) == age ? depth(entry) : -1;
  }
}

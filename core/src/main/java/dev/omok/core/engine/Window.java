package dev.omok.core.engine;

import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Eleven points of a line with a free one in the middle, as a {@code long}: Black's stones from bit
 * 0 and White's from bit 32. A point off the board is set for both sides, and higher bits are
 * ignored. Windows are numbered densely, so that tables of them stay in the processor's cache.
 */
final class Window {
  /** A five reaches four points away, and the point after that can spoil it. */
  static final int REACH = 5;

  /** The ways to fill five points with stones, gaps and then the edge: 243 + 81 + ... + 1. */
  private static final int HALVES = 364;

  static final int COUNT = HALVES * HALVES;

  private static final int HALF = (1 << REACH) - 1;
  private static final long BOTH_HALVES = HALF | ((long) HALF << Integer.SIZE);

  /** The number of the half below the middle and of the one above, by {@link #bits}. */
  private static final char[] BELOW = new char[1 << (2 * REACH)];

  private static final char[] ABOVE = new char[1 << (2 * REACH)];

  static {
    Arrays.stream(halves(true))
        .forEach(half -> BELOW[bits(half)] = (char) half(half, REACH - 1, -1, REACH));
    Arrays.stream(halves(false))
        .forEach(half -> ABOVE[bits(half)] = (char) half(half, 0, 1, REACH));
  }

  private Window() {}

  /** A window's number, below {@link #COUNT}. */
  static int index(long window) {
    return BELOW[bits(window)] * HALVES + ABOVE[bits(window >>> (REACH + 1))];
  }

  /** Visits every window that a board can hold. */
  static void forEach(LongConsumer visitor) {
    long[] aboves = halves(false);
    for (long below : halves(true)) {
      for (long above : aboves) {
        visitor.accept(below | (above << (REACH + 1)));
      }
    }
  }

  /** Some points in a row, up to the edge, as a number in bijective base three. */
  static int half(long window, int first, int step, int points) {
    int number = 0;
    for (int i = 0; i < points; i++) {
      long point = window >>> (first + i * step);
      int digit = 1 + (int) (point & 1) + 2 * (int) ((point >>> Integer.SIZE) & 1);
      if (digit > 3) {
        break;
      }
      number = 3 * number + digit;
    }
    return number;
  }

  /** The lowest five points' ten bits. */
  private static int bits(long window) {
    long half = window & BOTH_HALVES;
    return (int) (half | (half >>> (Integer.SIZE - REACH))) & ((1 << (2 * REACH)) - 1);
  }

  /** No real line has a point of the board beyond its edge. */
  private static long[] halves(boolean below) {
    return LongStream.range(0, 1 << (2 * REACH))
        .map(bits -> (bits & HALF) | ((bits >> REACH) << Integer.SIZE))
        .filter(
            half -> {
              long edges = half & (half >>> Integer.SIZE);
              long lowRun = below ? edges : ~edges & HALF;
              return (lowRun & (lowRun + 1)) == 0;
            })
        .toArray();
  }
}

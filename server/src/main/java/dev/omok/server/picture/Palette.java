package dev.omok.server.picture;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The colours of the site's board, and the blends between them that its edges and shadows need. A
 * GIF can have no more than these, and a PNG that has no more takes one byte a pixel.
 */
final class Palette {
  static final int PAPER = 0xf5efe4;
  static final int WOOD = 0xe3b973;
  static final int GRAIN = 0xd4a863;
  static final int LINE = 0x4a3213;
  static final int SHADOW = 0x2e1a05;
  static final int BLACK_SHINE = 0x6b6b70;
  static final int BLACK = 0x27272b;
  static final int BLACK_EDGE = 0x09090b;
  static final int WHITE_SHINE = 0xffffff;
  static final int WHITE = 0xf2efe8;
  static final int WHITE_EDGE = 0xbdb7aa;
  static final int WHITE_RIM = 0x5b4a30;
  static final int INK = 0x1a1816;
  static final int LAST = 0xe8492c;
  static final int WIN = 0xb3200e;

  static final int SIZE = 256;

  /** The index that no colour has, for what a frame leaves as it was. */
  static final byte CLEAR = 0;

  private static final int[] COLORS =
      Stream.of(
              IntStream.of(0, PAPER),
              blends(WOOD, GRAIN, 6),
              blends(GRAIN, SHADOW, 36),
              blends(WOOD, LINE, 14),
              blends(BLACK_SHINE, BLACK, 18),
              blends(BLACK, BLACK_EDGE, 9),
              blends(BLACK_SHINE, WHITE_SHINE, 12),
              blends(WHITE_SHINE, WHITE, 7),
              blends(WHITE, WHITE_EDGE, 18),
              blends(WHITE_EDGE, WHITE_RIM, 10),
              blends(WHITE_RIM, WOOD, 8),
              blends(WHITE, INK, 12),
              blends(BLACK, WOOD, 12),
              blends(WHITE_EDGE, WOOD, 4),
              blends(PAPER, WOOD, 5),
              blends(WIN, WOOD, 10),
              blends(WIN, BLACK, 7),
              blends(WIN, WHITE, 8),
              blends(WIN, WHITE_RIM, 5),
              blends(LAST, WOOD, 7),
              blends(LAST, BLACK, 8),
              blends(LAST, WHITE, 8))
          .flatMapToInt(colors -> colors)
          .distinct()
          .toArray();

  /**
   * The index for each colour of 6 bits a channel, found when first asked for. Threads that race
   * for an entry write the same value.
   */
  private static final byte[] NEAREST = new byte[1 << 18];

  private Palette() {}

  static int color(int index) {
    return index < COLORS.length ? COLORS[index] : 0;
  }

  static byte indexOf(int color) {
    int key = ((color >> 6) & 0x3f000) | ((color >> 4) & 0xfc0) | ((color >> 2) & 0x3f);
    byte index = NEAREST[key];
    if (index == CLEAR) {
      index = nearest((color & 0xfcfcfc) | 0x020202);
      NEAREST[key] = index;
    }
    return index;
  }

  private static byte nearest(int color) {
    int best = 1;
    for (int index = 2; index < COLORS.length; index++) {
      if (difference(color, COLORS[index]) < difference(color, COLORS[best])) {
        best = index;
      }
    }
    return (byte) best;
  }

  private static int difference(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int gap = ((one >> shift) & 0xff) - ((other >> shift) & 0xff);
      sum += gap * gap;
    }
    return sum;
  }

  private static IntStream blends(int from, int to, int steps) {
    return IntStream.rangeClosed(0, steps).map(step -> Canvas.mix(from, to, (double) step / steps));
  }
}

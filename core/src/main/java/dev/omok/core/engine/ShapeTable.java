package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Both sides' shapes for every way that the five points to either side of a free point can be
 * filled. A rule's table is 1 MB, built on first use and shared by all threads.
 *
 * <p>A window is eleven bits of a line, one set for each side, with the point in the middle. A
 * point off the board is set for both sides.
 */
final class ShapeTable {
  /** A five reaches four points away, and the point after that can spoil it. */
  static final int REACH = 5;

  private static final int NEIGHBOURS = 2 * REACH;
  private static final int HALF = (1 << REACH) - 1;
  private static final long LOW_HALVES = HALF | ((long) HALF << Integer.SIZE);
  private static final Map<Rule, ShapeTable> TABLES = new ConcurrentHashMap<>();

  private final byte[] shapes = new byte[1 << (2 * NEIGHBOURS)];

  private ShapeTable(Rule rule) {
    ShapeReader black = new ShapeReader(WinCondition.of(rule, SearchBoard.BLACK));
    ShapeReader white = new ShapeReader(WinCondition.of(rule, SearchBoard.WHITE));
    for (int blacks = 0; blacks < 1 << NEIGHBOURS; blacks++) {
      fill(blacks, black, white);
    }
  }

  static ShapeTable of(Rule rule) {
    return TABLES.computeIfAbsent(rule, ShapeTable::new);
  }

  /**
   * The shapes in a window whose black half starts at bit 0 and whose white half starts at bit 32.
   * Black's shape comes back at bit 0 and White's at bit 16.
   */
  int shapes(long window) {
    long neighbours = (window & LOW_HALVES) | ((window >>> 1) & (LOW_HALVES << REACH));
    int both = shapes[(int) (neighbours | (neighbours >>> (Integer.SIZE - NEIGHBOURS)))];
    return (both & Shape.MASK) | (((both >> Shape.BITS) & Shape.MASK) << Short.SIZE);
  }

  private void fill(int blacks, ShapeReader black, ShapeReader white) {
    int blackWindow = window(blacks);
    for (int whites = 0; whites < 1 << NEIGHBOURS; whites++) {
      int whiteWindow = window(whites);
      if (edgesAreOutermost(blacks & whites)) {
        int both =
            black.shape(blackWindow, whiteWindow)
                | (white.shape(whiteWindow, blackWindow) << Shape.BITS);
        shapes[blacks | (whites << NEIGHBOURS)] = (byte) both;
      }
    }
  }

  /** No real line has a point of the board beyond its edge, which rules out 7 windows in 8. */
  private static boolean edgesAreOutermost(int edges) {
    int low = edges & HALF;
    int highOnBoard = ~(edges >> REACH) & HALF;
    return (low & (low + 1)) == 0 && (highOnBoard & (highOnBoard + 1)) == 0;
  }

  private static int window(int neighbours) {
    return (neighbours & HALF) | ((neighbours >> REACH) << (REACH + 1));
  }
}

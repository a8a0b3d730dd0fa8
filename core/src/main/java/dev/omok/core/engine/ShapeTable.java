package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Both sides' shapes in every {@link Window}. A rule's table is built on first use and shared by
 * all threads.
 */
final class ShapeTable {
  private static final Map<Rule, ShapeTable> TABLES = new ConcurrentHashMap<>();

  private final byte[] shapes = new byte[Window.COUNT];

  private ShapeTable(Rule rule) {
    ShapeReader black = new ShapeReader(WinCondition.of(rule, SearchBoard.BLACK));
    ShapeReader white = new ShapeReader(WinCondition.of(rule, SearchBoard.WHITE));
    Window.forEach(
        window -> {
          int blacks = (int) window;
          int whites = (int) (window >>> Integer.SIZE);
          shapes[Window.index(window)] =
              (byte) (black.shape(blacks, whites) | (white.shape(whites, blacks) << Shape.BITS));
        });
  }

  static ShapeTable of(Rule rule) {
    return TABLES.computeIfAbsent(rule, ShapeTable::new);
  }

  /** The shapes in a window: Black's at bit 0 and White's at bit 16. */
  int shapes(long window) {
    int both = shapes[Window.index(window)];
    return (both & Shape.MASK) | (((both >> Shape.BITS) & Shape.MASK) << Short.SIZE);
  }
}

package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the line patterns that the {@link Network} tells apart. A rule's table is built on first
 * use and shared by all threads.
 */
final class PatternTable {
  /**
   * What one side sees along one line through a free point.
   *
   * @param shapes its own {@link Shape} there times {@link Shape#COUNT}, plus the opponent's
   * @param neighbours what is on the three points to either side, below {@link #NEIGHBOURHOODS}
   * @param bare whether no stone could share a five with the point
   */
  record Pattern(int shapes, int neighbours, boolean bare) {}

  static final int SHAPE_PAIRS = Shape.COUNT * Shape.COUNT;

  /** The ways to fill three points with stones, gaps and then the edge: 27 + 9 + 3 + 1. */
  private static final int HALVES = 40;

  /** A neighbourhood is two halves, in either order. */
  static final int NEIGHBOURHOODS = HALVES * (HALVES + 1) / 2;

  private static final int NEAR = 3;

  /** The points of a window that can share a five with its middle. */
  private static final int INNER = 0b01111_0_11110;

  private static final Map<Rule, PatternTable> TABLES = new ConcurrentHashMap<>();

  private final char[] numbers = new char[Window.COUNT];
  private final List<List<Pattern>> bySide = new ArrayList<>();

  private PatternTable(Rule rule) {
    ShapeTable shapes = ShapeTable.of(rule);
    Map<Integer, Integer> known = new HashMap<>();
    Window.forEach(
        window -> {
          Pattern black = read(window, SearchBoard.BLACK, shapes);
          int key =
              2 * (black.neighbours() * SHAPE_PAIRS + black.shapes()) + (black.bare() ? 1 : 0);
          if (known.putIfAbsent(key, bySide.size()) == null) {
            bySide.add(List.of(black, read(window, SearchBoard.WHITE, shapes)));
          }
          numbers[Window.index(window)] = (char) (int) known.getOrDefault(key, 0);
        });
  }

  static PatternTable of(Rule rule) {
    return TABLES.computeIfAbsent(rule, PatternTable::new);
  }

  int size() {
    return bySide.size();
  }

  /** The number of the pattern in a {@link Window}. */
  int number(long window) {
    return numbers[Window.index(window)];
  }

  /** The numbers of a free cell's four patterns, sixteen bits to a direction. */
  long numbersAt(Bitboards bitboards, int cell) {
    long four = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      four |= (long) number(bitboards.window(cell, direction)) << (direction * Short.SIZE);
    }
    return four;
  }

  Pattern pattern(int number, int side) {
    return bySide.get(number).get(side);
  }

  private static Pattern read(long window, int side, ShapeTable table) {
    int shapes = Integer.rotateRight(table.shapes(window), side * Short.SIZE);
    long turned = Long.rotateRight(window, side * Integer.SIZE);
    int one = Window.half(turned, Window.REACH + 1, 1, NEAR);
    int two = Window.half(turned, Window.REACH - 1, -1, NEAR);
    int larger = Math.max(one, two);
    return new Pattern(
        (shapes & Shape.MASK) * Shape.COUNT + (shapes >>> Short.SIZE),
        larger * (larger + 1) / 2 + Math.min(one, two),
        ((window ^ (window >>> Integer.SIZE)) & INNER) == 0);
  }
}

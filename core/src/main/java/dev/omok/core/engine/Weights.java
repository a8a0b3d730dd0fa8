package dev.omok.core.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Everything the engine has learnt by self-play, as one list of numbers in 1/1024ths of a log-odds.
 *
 * <p>A cross is worth the sum of a weight for each of its four shapes and one for each of its six
 * pairs of shapes. There is such a table for every {@link Use}, and again for sides with fouls.
 * After these come the weights for a move's distance from each of the last two stones.
 */
final class Weights {
  /** What a table of weights measures. */
  enum Use {
    /** A free point's worth to the side whose turn it is. */
    MOVER,
    /** A free point's worth to the side that waits. */
    OPPONENT,
    /** The policy for playing a point for one's own shapes there. */
    ATTACK,
    /** The policy for playing a point to spoil the opponent's shapes there. */
    DEFENCE
  }

  static final int UNIT = 1024;
  static final int PER_CROSS = 10;

  /** Row {@code n} holds shape {@code n} alone, then paired with each shape up to itself. */
  static final int TABLE = Shape.COUNT * (Shape.COUNT + 3) / 2;

  /** Distances of this many rows or columns, or more, count alike. */
  static final int FAR = 5;

  static final int FIRST_DISTANCE = 2 * Use.values().length * TABLE;
  static final int DISTANCES = (FAR + 1) * (FAR + 2) / 2;
  static final int COUNT = FIRST_DISTANCE + 2 * DISTANCES;

  static final Weights TUNED = parse(TunedWeights.TEXT);

  private final int[] values;
  private final Map<WinCondition, CrossTable> tables = new ConcurrentHashMap<>();

  Weights(int[] values) {
    this.values = values.clone();
  }

  /** Reads numbers separated by space; a # starts a comment. */
  static Weights parse(String text) {
    String[] numbers = text.replaceAll("#.*", "").strip().split("\\s+");
    return new Weights(Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray());
  }

  int get(int index) {
    return values[index];
  }

  CrossTable crosses(WinCondition condition) {
    return tables.computeIfAbsent(condition, missing -> new CrossTable(this, missing));
  }

  /** Where a table begins. */
  static int table(Use use, boolean fouls) {
    return (2 * use.ordinal() + (fouls ? 1 : 0)) * TABLE;
  }

  /** Fills {@code places} with the {@link #PER_CROSS} places in a table that add up to a cross. */
  static void places(int cross, int[] places) {
    int next = 0;
    for (int one = 0; one < Cell.DIRECTIONS; one++) {
      int shape = Shape.along(cross, one);
      places[next++] = row(shape);
      for (int two = 0; two < one; two++) {
        int other = Shape.along(cross, two);
        places[next++] = row(Math.max(shape, other)) + 1 + Math.min(shape, other);
      }
    }
  }

  /** The index of the weight for a cell's distance from the stone played {@code age} moves ago. */
  static int distance(int cell, int stone, int age) {
    int rows = Math.min(FAR, Math.abs(Cell.row(cell) - Cell.row(stone)));
    int cols = Math.min(FAR, Math.abs(Cell.col(cell) - Cell.col(stone)));
    int longer = Math.max(rows, cols);
    return FIRST_DISTANCE + age * DISTANCES + longer * (longer + 1) / 2 + Math.min(rows, cols);
  }

  /** Where a shape's row begins in a table. */
  static int row(int shape) {
    return shape * (shape + 3) / 2;
  }
}

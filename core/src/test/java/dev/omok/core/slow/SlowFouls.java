package dev.omok.core.slow;

import static dev.omok.core.slow.SlowJudge.STEPS;
import static dev.omok.core.slow.SlowJudge.cell;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Forbidden.Kind;
import dev.omok.core.rules.Rule;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The forbidden-point test as the rule book words it, by trying stones on a plain grid. */
public final class SlowFouls {
  private final int[][] cells;
  private final int stone;
  private final boolean renju;

  private SlowFouls(int[][] cells, int stone, boolean renju) {
    this.cells = cells;
    this.stone = stone;
    this.renju = renju;
  }

  /** Tries every empty point. */
  public static Map<Point, Kind> all(int[][] cells, Rule rule, Color color) {
    Map<Point, Kind> found = new TreeMap<>();
    if (rule == Rule.OMOK || (rule == Rule.RENJU && color == Color.BLACK)) {
      SlowFouls fouls = new SlowFouls(cells, color.number(), rule == Rule.RENJU);
      for (int row = 0; row < cells.length; row++) {
        for (int col = 0; col < cells[row].length; col++) {
          Kind kind = cells[row][col] == 0 ? fouls.at(row, col) : null;
          if (kind != null) {
            found.put(new Point(row + 1, col + 1), kind);
          }
        }
      }
    }
    return found;
  }

  private @Nullable Kind at(int row, int col) {
    cells[row][col] = stone;
    Kind kind = makesFive(row, col) ? null : kind(row, col);
    cells[row][col] = 0;
    return kind;
  }

  private @Nullable Kind kind(int row, int col) {
    int fours = 0;
    int threes = 0;
    for (int[] step : STEPS) {
      if (renju && length(row, col, step) > 5) {
        return Kind.OVERLINE;
      }
      fours += fours(row, col, step);
    }
    if (renju && fours > 1) {
      return Kind.DOUBLE_FOUR;
    }
    for (int[] step : STEPS) {
      threes += isRealThree(row, col, step) ? 1 : 0;
    }
    return threes > 1 ? Kind.DOUBLE_THREE : null;
  }

  private boolean makesFive(int row, int col) {
    for (int[] step : STEPS) {
      if (length(row, col, step) == 5) {
        return true;
      }
    }
    return false;
  }

  /** A four is four stones that one more turns into an exact five. An open four counts once. */
  private int fours(int row, int col, int[] step) {
    int points = fivePoints(row, col, step);
    return points == 2 && length(row, col, step) == 4 ? 1 : points;
  }

  private int fivePoints(int row, int col, int[] step) {
    int points = 0;
    for (int away = -4; away <= 4; away++) {
      int r = row + away * step[0];
      int c = col + away * step[1];
      if (cell(cells, r, c) == 0) {
        cells[r][c] = stone;
        points += length(row, col, step) == 5 ? 1 : 0;
        cells[r][c] = 0;
      }
    }
    return points;
  }

  /** Some point turns it into an open four, makes no five and is not itself forbidden. */
  private boolean isRealThree(int row, int col, int[] step) {
    boolean real = false;
    int before = length(row, col, step);
    for (int away = -3; away <= 3 && !real && before < 4; away++) {
      int r = row + away * step[0];
      int c = col + away * step[1];
      if (cell(cells, r, c) == 0) {
        cells[r][c] = stone;
        real =
            length(row, col, step) == 4
                && fivePoints(row, col, step) == 2
                && !makesFive(r, c)
                && kind(r, c) == null;
        cells[r][c] = 0;
      }
    }
    return real;
  }

  private int length(int row, int col, int[] step) {
    int length = 1;
    for (int way = -1; way <= 1; way += 2) {
      for (int i = way; cell(cells, row + i * step[0], col + i * step[1]) == stone; i += way) {
        length++;
      }
    }
    return length;
  }
}

package dev.omok.core.slow;

import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** The judge that anyone would write first: every cell, four directions. It shares no code. */
public final class SlowJudge {
  /** Row and column steps from a line's start, in the order of {@link Direction}. */
  static final int[][] STEPS = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

  /** What {@link #cell} gives beyond the edge. */
  static final int EDGE = -1;

  private SlowJudge() {}

  /** The winner, row and column of the first exact five, or just 0: the benchmarks' baseline. */
  public static int[] firstFive(int[][] cells) {
    for (int row = 0; row < cells.length; row++) {
      for (int col = 0; col < cells[row].length; col++) {
        if (cells[row][col] != 0) {
          for (int[] step : STEPS) {
            if (runFrom(cells, row, col, step) == 5) {
              return new int[] {cells[row][col], row + 1, col + 1};
            }
          }
        }
      }
    }
    return new int[] {0};
  }

  /** Every run of five or more that wins, or else every one that does not. */
  public static List<Line> runs(int[][] cells, Rule rule, boolean winning) {
    List<Line> runs = new ArrayList<>();
    for (int row = 0; row < cells.length; row++) {
      for (int col = 0; col < cells[row].length; col++) {
        for (int way = 0; way < STEPS.length && cells[row][col] != 0; way++) {
          int[] step = STEPS[way];
          int stone = cells[row][col];
          int length = runFrom(cells, row, col, step);
          boolean blocked =
              cell(cells, row - step[0], col - step[1]) == 3 - stone
                  && cell(cells, row + length * step[0], col + length * step[1]) == 3 - stone;
          if (length >= 5 && wins(rule, stone, length, blocked) == winning) {
            runs.add(
                new Line(
                    Color.values()[stone - 1],
                    Direction.values()[way],
                    new Point(row + 1, col + 1),
                    length));
          }
        }
      }
    }
    return runs;
  }

  private static boolean wins(Rule rule, int stone, int length, boolean blocked) {
    return switch (rule) {
      case STANDARD, OMOK -> length == 5;
      case FREESTYLE -> true;
      case RENJU -> length == 5 || stone == 2;
      case CARO -> length == 5 && !blocked;
      case FREESTYLE_CARO -> length > 5 || !blocked;
    };
  }

  /** The length of the run that starts at a stone, or 0 if the stone is not its start. */
  private static int runFrom(int[][] cells, int row, int col, int[] step) {
    int stone = cells[row][col];
    if (cell(cells, row - step[0], col - step[1]) == stone) {
      return 0;
    }
    int length = 1;
    while (cell(cells, row + length * step[0], col + length * step[1]) == stone) {
      length++;
    }
    return length;
  }

  static int cell(int[][] cells, int row, int col) {
    return row < 0 || row >= cells.length || col < 0 || col >= cells[row].length
        ? EDGE
        : cells[row][col];
  }
}

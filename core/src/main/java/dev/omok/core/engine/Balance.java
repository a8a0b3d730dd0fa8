package dev.omok.core.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Chooses opening stones for Swap2, where whoever places them gets the side that is left. */
final class Balance {
  /** Up to this many stones, any position can still be balanced by the next one. */
  private static final int FREE_STONES = 2;

  private static final int REACH = 4;
  private static final int FINALISTS = 4;

  private final Grid grid;
  private final Meter meter;
  private final Search search;

  Balance(Grid grid, Meter meter, Search search) {
    this.grid = grid;
    this.meter = meter;
    this.search = search;
  }

  /** The mover's legal stone that brings the score nearest to level, or none. */
  int stone(SplittableRandom random) {
    if (grid.rows() * grid.cols() - grid.freePoints() < FREE_STONES) {
      return nearCentre(random);
    }
    Moves near = new Moves();
    Candidates.near(grid, REACH, near);
    Integer[] cells =
        IntStream.range(0, near.size())
            .map(near::cell)
            .filter(cell -> Fouls.allow(grid, grid.turn(), cell))
            .boxed()
            .toArray(Integer[]::new);
    return cells.length == 0 ? nearCentre(random) : mostLevel(cells);
  }

  /** Each round searches a move deeper and keeps the more level two thirds. */
  private int mostLevel(Integer[] cells) {
    int[] tilt = new int[Cell.COUNT];
    int left = cells.length;
    for (int depth = 0; depth <= Transpositions.MAX_DEPTH; depth += Pruning.MOVE) {
      for (int i = 0; i < left; i++) {
        grid.play(cells[i]);
        tilt[cells[i]] = Math.abs(search.score(depth, -Score.INFINITE, Score.INFINITE, 1));
        grid.undo();
      }
      if (meter.isSpent()) {
        break;
      }
      Arrays.sort(cells, 0, left, Comparator.comparingInt(cell -> tilt[cell]));
      left = Math.min(left, Math.max(FINALISTS, left * 2 / 3));
    }
    return cells[0];
  }

  private int nearCentre(SplittableRandom random) {
    int row = grid.rows() / 2 + random.nextInt(-2, 3);
    int col = grid.cols() / 2 + random.nextInt(-2, 3);
    return Candidates.nearestLegal(grid, Cell.of(Math.max(0, row), Math.max(0, col)));
  }
}

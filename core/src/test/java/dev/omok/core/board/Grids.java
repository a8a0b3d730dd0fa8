package dev.omok.core.board;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Grids of 0, 1 and 2 for property tests. */
public final class Grids {
  private Grids() {}

  /** Rectangles of every size, from nearly empty to full, with either colour in the majority. */
  public static Arbitrary<int[][]> any() {
    Arbitrary<Integer> side =
        Arbitraries.integers()
            .between(1, Board.MAX_SIZE)
            .withDistribution(net.jqwik.api.RandomDistribution.uniform());
    return Combinators.combine(side, side, Arbitraries.longs())
        .as((rows, cols, seed) -> random(rows, cols, new Random(seed)));
  }

  public static Arbitrary<int[][]> squares() {
    return Combinators.combine(
            Arbitraries.integers().between(5, Board.MAX_SIZE), Arbitraries.longs())
        .as((side, seed) -> random(side, side, new Random(seed)));
  }

  private static int[][] random(int rows, int cols, Random random) {
    double filled = random.nextDouble();
    double black = random.nextDouble();
    int[][] cells = new int[rows][cols];
    for (int[] row : cells) {
      Arrays.setAll(
          row, col -> random.nextDouble() > filled ? 0 : random.nextDouble() < black ? 1 : 2);
    }
    return cells;
  }
}

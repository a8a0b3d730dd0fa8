package dev.omok.core.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Chooses opening stones for Swap2, where whoever places them gets the side that is left. */
final class OpeningBalancer {
  /** Up to this many stones, any position can still be balanced by the next one. */
  private static final int FREE_STONES = 2;

  private static final int REACH = 4;
  private static final int FINALISTS = 4;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final Search search;

  OpeningBalancer(SearchBoard board, NodeCounter counter, Search search) {
    this.board = board;
    this.counter = counter;
    this.search = search;
  }

  /** The mover's legal stone that brings the score nearest to level, or none. */
  int stone(SplittableRandom random) {
    if (board.rows() * board.cols() - board.freePoints() < FREE_STONES) {
      return nearCentre(random);
    }
    MoveList near = new MoveList();
    MoveGenerator.near(board, REACH, near);
    Integer[] cells =
        IntStream.range(0, near.size())
            .map(near::cell)
            .filter(cell -> ForbiddenMoves.allow(board, board.turn(), cell))
            .boxed()
            .toArray(Integer[]::new);
    return cells.length == 0 ? nearCentre(random) : mostBalanced(cells);
  }

  /** Each round searches a move deeper and keeps the more level two thirds. */
  private int mostBalanced(Integer[] cells) {
    int[] imbalance = new int[Cell.COUNT];
    int left = cells.length;
    for (int depth = 0; depth <= TranspositionTable.MAX_DEPTH; depth += Pruning.MOVE) {
      for (int i = 0; i < left; i++) {
        board.play(cells[i]);
        imbalance[cells[i]] = Math.abs(search.score(depth, -Score.INFINITE, Score.INFINITE, 1));
        board.undo();
      }
      if (counter.isSpent()) {
        break;
      }
      Arrays.sort(cells, 0, left, Comparator.comparingInt(cell -> imbalance[cell]));
      left = Math.min(left, Math.max(FINALISTS, left * 2 / 3));
    }
    return cells[0];
  }

  private int nearCentre(SplittableRandom random) {
    int row = board.rows() / 2 + random.nextInt(-2, 3);
    int col = board.cols() / 2 + random.nextInt(-2, 3);
    return MoveGenerator.nearestLegal(board, Cell.of(Math.max(0, row), Math.max(0, col)));
  }
}

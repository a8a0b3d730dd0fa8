package dev.omok.core.engine;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Weighs the stones of an opening in which the opponent may swap sides, or picks among offers. */
final class OpeningBalancer {
  /** Up to this many stones, any position can still be balanced by the next one. */
  private static final int FREE_STONES = 2;

  private static final int REACH = 4;
  private static final int CENTRAL_REACH = 2;
  private static final int FINALISTS = 4;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final Search search;
  private final Predicate<Point> allowed;

  OpeningBalancer(SearchBoard board, NodeCounter counter, Search search, Predicate<Point> allowed) {
    this.board = board;
    this.counter = counter;
    this.search = search;
    this.allowed = allowed;
  }

  /** The mover's legal stone that brings the score nearest to level, or none. */
  int stone(Random random) {
    if (board.rows() * board.cols() - board.freePoints() < FREE_STONES) {
      return nearCentre(random);
    }
    List<ScoredMove> ranked = rank(candidates(1), FINALISTS, move -> Math.abs(move.score()));
    return ranked.isEmpty() ? Cell.NONE : ranked.get(0).cell();
  }

  /** The mover's strongest stones, best first. */
  List<ScoredMove> strongest(int count) {
    return rank(candidates(count), count + FINALISTS, move -> -move.score()).stream()
        .limit(count)
        .toList();
  }

  /** The legal points near the stones, or all of them if those are too few. */
  private List<Integer> candidates(int least) {
    MoveList near = new MoveList();
    MoveGenerator.near(board, REACH, near);
    List<Integer> cells = legal(near);
    return cells.size() >= least ? cells : everywhere();
  }

  private List<Integer> everywhere() {
    MoveList all = new MoveList();
    MoveGenerator.all(board, all);
    return legal(all);
  }

  private List<Integer> legal(MoveList moves) {
    return IntStream.range(0, moves.size())
        .map(moves::cell)
        .filter(
            cell ->
                allowed.test(Cell.point(cell)) && ForbiddenMoves.allow(board, board.turn(), cell))
        .boxed()
        .toList();
  }

  /** Each round searches a move deeper and keeps the two thirds with the least cost. */
  private List<ScoredMove> rank(
      List<Integer> cells, int finalists, ToIntFunction<ScoredMove> cost) {
    List<ScoredMove> ranked = cells.stream().map(cell -> new ScoredMove(cell, Score.DRAW)).toList();
    for (int depth = 0; depth <= TranspositionTable.MAX_DEPTH; depth += Pruning.MOVE) {
      List<ScoredMove> deeper = new ArrayList<>();
      for (ScoredMove move : ranked) {
        board.play(move.cell());
        deeper.add(
            new ScoredMove(move.cell(), -search.score(depth, -Score.INFINITE, Score.INFINITE, 1)));
        board.undo();
      }
      if (counter.isSpent()) {
        break;
      }
      ranked =
          deeper.stream()
              .sorted(Comparator.comparingInt(cost))
              .limit(Math.max(finalists, deeper.size() * 2 / 3))
              .toList();
    }
    return ranked;
  }

  private int nearCentre(Random random) {
    Point centre = new Point(board.rows() / 2 + 1, board.cols() / 2 + 1);
    List<Integer> legal = everywhere();
    List<Integer> central =
        legal.stream().filter(cell -> isNear(Cell.point(cell), centre)).toList();
    List<Integer> cells = central.isEmpty() ? legal : central;
    return cells.isEmpty() ? Cell.NONE : cells.get(random.nextInt(cells.size()));
  }

  private static boolean isNear(Point point, Point centre) {
    return Math.abs(point.row() - centre.row()) <= CENTRAL_REACH
        && Math.abs(point.col() - centre.col()) <= CENTRAL_REACH;
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Iterative deepening: searches the root's moves ever deeper until the budget is spent. */
final class IterativeDeepening {

  /** A player takes the bound from so many aspiration windows, and goes on to the other moves. */
  private static final int PLAYERS_WINDOWS = 2;

  private static final int HASTENING_ROUNDS = 2;

  /** Nobody minds waiting for a five that is this near. */
  private static final int PROMPT_WIN = Score.winAt(4);

  /** Further on, a line rests on too little search to be worth reading. */
  private static final int MAX_LINE = 15;

  private static final Level STEADY = new Level(Long.MAX_VALUE, 0, 0, 0);

  private final SearchBoard board;
  private final NodeCounter counter;
  private final Search search;

  IterativeDeepening(SearchBoard board, NodeCounter counter, Search search) {
    this.board = board;
    this.counter = counter;
    this.search = search;
  }

  /** The best of some legal moves, which are in order of promise and are reordered. */
  ScoredMove choose(int[] moves) {
    int[] shortfalls = shortfalls(moves);
    int step = Math.max(1, search.pruning().get(Margin.STEP));
    ScoredMove best = new ScoredMove(moves[0], board.evaluation().score());
    for (int depth = 0; depth <= counter.maxDepth(); depth += step) {
      best = round(moves, shortfalls, depth, best.score());
      if (Score.isWin(best.score())) {
        return hastened(best, moves, shortfalls, depth, step);
      }
      boolean settled = Score.isLoss(best.score()) || depth > board.freePoints() * Pruning.MOVE;
      if (settled || counter.isSpent()) {
        break;
      }
    }
    return best;
  }

  /** The first win that is proven may be a roundabout one, so a few rounds look for a shorter. */
  private ScoredMove hastened(ScoredMove first, int[] moves, int[] shortfalls, int from, int step) {
    ScoredMove win = first;
    int last = Math.min(counter.maxDepth(), from + HASTENING_ROUNDS * step);
    for (int depth = from; depth <= last; depth += step) {
      for (int i = 0; i < Math.min(moves.length, width(depth)); i++) {
        if (win.score() >= PROMPT_WIN) {
          return win;
        }
        int move = moves[i];
        int reduction = search.pruning().rootReduction(depth, i, shortfalls[move]);
        int bar = win.score();
        int score = search.scoreOfMove(move, false, depth, reduction, bar, bar + 1, 0);
        if (isSpent()) {
          return win;
        }
        win = score > bar ? new ScoredMove(move, score) : win;
      }
    }
    return win;
  }

  /** For each cell, how far its policy is below that of the most natural of the moves. */
  private int[] shortfalls(int[] moves) {
    MoveList list = new MoveList();
    Arrays.stream(moves).forEach(list::add);
    board.evaluation().prioritise(list);
    list.pick(0);
    int[] shortfalls = new int[Cell.COUNT];
    for (int i = 0; i < list.size(); i++) {
      shortfalls[list.cell(i)] = list.priority(0) - list.priority(i);
    }
    return shortfalls;
  }

  /** A round that is cut short still gives the best that it has found. */
  private ScoredMove round(int[] moves, int[] shortfalls, int depth, int expected) {
    int alpha = aspire(moves[0], depth, expected, PLAYERS_WINDOWS);
    if (isSpent()) {
      return new ScoredMove(moves[0], expected);
    }
    for (int i = 1; i < moves.length && !Score.isWin(alpha); i++) {
      if (i >= width(depth) && !Score.isLost(alpha)) {
        break;
      }
      int move = moves[i];
      int reduction = search.pruning().rootReduction(depth, i, shortfalls[move]);
      int score = search.scoreOfMove(move, false, depth, reduction, alpha, alpha + 1, 0);
      boolean looksBetter = score > alpha && !isSpent();
      if (looksBetter) {
        score = search.scoreOfMove(move, true, depth, 0, alpha, Score.INFINITE, 0);
      }
      if (isSpent()) {
        // A move not yet refuted is a better hope than one known to lose.
        return Score.isLost(alpha)
            ? new ScoredMove(move, expected)
            : new ScoredMove(looksBetter ? move : moves[0], alpha);
      }
      if (score > alpha) {
        alpha = score;
        System.arraycopy(moves, 0, moves, 1, i);
        moves[0] = move;
      }
    }
    return new ScoredMove(moves[0], alpha);
  }

  /** The legal moves that are worth a search, the most natural first. */
  int[] candidates(Predicate<Point> allowed) {
    return new RootMoves(board, allowed).list(STEADY, new Random(0));
  }

  /** How many of the moves a round of this depth looks at, unless they all lose. */
  int width(int depth) {
    return search.pruning().rootWidth(depth);
  }

  boolean isSpent() {
    return counter.isSpent();
  }

  /** The search takes for granted that no five is on the board, so such a move is not for it. */
  boolean makesFive(int move) {
    return board.threat(board.turn(), move) == Threat.FIVE;
  }

  /** A move with no search behind it. */
  Analyser.ScoredLine atAGlance(int move) {
    boolean five = makesFive(move);
    board.play(move);
    int score = five ? Score.winAt(0) : -board.evaluation().score();
    board.undo();
    return new Analyser.ScoredLine(score, List.of(Cell.point(move)));
  }

  /** A move, and the play that the search expects after it. */
  List<Point> line(int move) {
    List<Point> line = new ArrayList<>();
    for (int cell = move; cell != Cell.NONE; ) {
      line.add(Cell.point(cell));
      boolean last = makesFive(cell) || line.size() == MAX_LINE;
      board.play(cell);
      cell = last ? Cell.NONE : search.expectedMove();
    }
    line.forEach(played -> board.undo());
    return line;
  }

  /** The score of the move at this rank if it beats alpha, and otherwise a bound. */
  int challenge(int move, int depth, int rank, int alpha) {
    int reduction = search.pruning().rootReduction(depth, rank, 0);
    return search.scoreOfMove(move, false, depth, reduction, alpha, Score.INFINITE, 0);
  }

  /** A move's exact score, searched for in windows that widen around the expected one. */
  int aspire(int move, int depth, int expected) {
    return aspire(move, depth, expected, Integer.MAX_VALUE);
  }

  /**
   * The same, or a bound on it once so many windows have missed. A win's length is always exact.
   */
  private int aspire(int move, int depth, int expected, int windows) {
    int score = expected;
    int margin =
        depth < 3 * Pruning.MOVE
            ? 2 * Score.INFINITE
            : Math.max(1, search.pruning().get(Margin.ASPIRATION));
    for (int tried = 1; ; tried++, margin *= 3) {
      int alpha = Math.max(-Score.INFINITE, score - margin);
      int beta = Math.min(Score.INFINITE, score + margin);
      score = search.scoreOfMove(move, true, depth, 0, alpha, beta, 0);
      boolean exact = score > alpha && score < beta;
      if (exact || isSpent() || (tried >= windows && !Score.isWin(score))) {
        return score;
      }
    }
  }
}

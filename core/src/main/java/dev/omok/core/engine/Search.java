package dev.omok.core.engine;

import static dev.omok.core.engine.Transpositions.AT_LEAST;
import static dev.omok.core.engine.Transpositions.AT_MOST;
import static dev.omok.core.engine.Transpositions.EXACT;

/** Principal variation search below the root. {@link Pruning} decides where its depth goes. */
final class Search {
  private static final int MAX_PLY = 100;

  /** Above any urge. */
  private static final int FIRST = 1 << 19;

  /** Added to the urge of the move that last refuted a sibling. */
  private static final int KILLER_BONUS = 1500;

  private final Grid grid;
  private final Meter meter;
  private final Vcf vcf;
  private final Transpositions table = new Transpositions();
  private final Moves[] moves = Moves.perPly(MAX_PLY);
  private final int[] killers = new int[MAX_PLY];

  Search(Grid grid, Meter meter) {
    this.grid = grid;
    this.meter = meter;
    this.vcf = new Vcf(grid, meter);
  }

  /** Begins a new move. Searches with different salts do not share what they learn. */
  void start(long salt) {
    table.nextMove(salt);
  }

  /** The mover's score, or a bound on it outside the window. Void once the meter is spent. */
  int score(int depth, int alpha, int beta, int ply) {
    if (grid.tally(grid.turn()).has(Threat.FIVE)) {
      return Score.winAt(ply);
    }
    if (meter.tick() || grid.freePoints() == 0 || ply == MAX_PLY) {
      return Score.DRAW;
    }
    if (grid.tally(grid.waiter()).has(Threat.FIVE)) {
      return blockFour(depth, alpha, beta, ply);
    }
    if (Candidates.find(grid, grid.turn(), Threat.OPEN_FOUR) != Cell.NONE) {
      return Score.winAt(ply + 2);
    }
    if (winsByDoubleThree()) {
      return Score.winAt(ply + 4);
    }
    if (depth <= 0) {
      int guess = Judgement.score(grid);
      return guess >= beta ? guess : winByFoursOr(guess, ply);
    }
    return scoreInTree(depth, alpha, beta, ply);
  }

  /** Tries the hash table and the cheap cut-offs before any move. */
  private int scoreInTree(int depth, int alpha, int beta, int ply) {
    boolean principal = beta - alpha > 1;
    long entry = table.find(grid.key());
    int known = Score.shift(Transpositions.score(entry), -ply);
    if (!principal && Transpositions.settles(entry, known, depth, beta)) {
      return known;
    }
    int danger = Candidates.find(grid, grid.waiter(), Threat.OPEN_FOUR);
    int guess = Transpositions.refine(entry, Judgement.score(grid));
    boolean mayPrune = !principal && danger == Cell.NONE;
    if (mayPrune && Pruning.isSafelyAbove(beta, guess, depth)) {
      return guess;
    }
    guess = entry == Transpositions.MISSING ? winByFoursOr(guess, ply) : guess;
    if (Score.isWin(guess) || (mayPrune && Pruning.isSafelyBelow(alpha, guess, depth))) {
      return guess;
    }
    int hashMove = Transpositions.move(entry);
    if (hashMove == Cell.NONE && danger == Cell.NONE && depth >= 3 * Pruning.MOVE) {
      depth -= Pruning.UNFAMILIAR;
    }
    return scoreOfBestMove(depth, alpha, beta, ply, danger, hashMove);
  }

  private int scoreOfBestMove(int depth, int alpha, int beta, int ply, int danger, int hashMove) {
    boolean principal = beta - alpha > 1;
    boolean inDanger = danger != Cell.NONE;
    Moves list = moves[ply];
    int topUrge = listMoves(list, danger, hashMove, killers[ply]);
    int best = Score.lossAt(ply + 3);
    int bestMove = hashMove;
    int bound = AT_MOST;
    int tried = 0;
    for (int i = 0; i < list.size() && bound != AT_LEAST; i++) {
      if (!inDanger && !Score.isLoss(best) && tried >= Pruning.width(depth)) {
        break;
      }
      int move = list.pick(i);
      boolean four = grid.threat(grid.turn(), move) >= Threat.FOUR;
      int next = depth - Pruning.cost(inDanger, four);
      int reduction = 0;
      if (tried > 0 && (four || !inDanger)) {
        reduction =
            Pruning.reduction(depth, tried, Math.max(0, topUrge - list.priority(i)), principal);
      }
      boolean pruned =
          reduction > 0 && !Score.isLoss(best) && Pruning.isNegligible(next - reduction);
      if (pruned || !Fouls.allow(grid, grid.turn(), move)) {
        continue;
      }
      int score = scoreOfMove(move, tried++ == 0, next, reduction, alpha, beta, ply);
      if (meter.isSpent()) {
        return Score.DRAW;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        bound = score >= beta ? AT_LEAST : EXACT;
      }
    }
    if (bound == AT_LEAST) {
      killers[ply] = bestMove;
    } else if (tried == 0 && !inDanger) {
      return Score.DRAW;
    }
    table.store(grid.key(), bestMove, depth, bound, Score.shift(best, ply));
    return best;
  }

  /** Lists the moves with their priorities, and returns the highest urge among them. */
  private int listMoves(Moves list, int danger, int hashMove, int killer) {
    Candidates.replies(grid, danger, list);
    Judgement.prioritise(grid, list);
    int topUrge = -FIRST;
    for (int i = 0; i < list.size(); i++) {
      topUrge = Math.max(topUrge, list.priority(i));
      if (list.cell(i) == hashMove) {
        list.prioritise(i, FIRST);
      } else if (list.cell(i) == killer) {
        list.prioritise(i, list.priority(i) + KILLER_BONUS);
      }
    }
    return topUrge;
  }

  /**
   * A later move need only be shown to be no better than alpha. It gets its full depth, and then
   * the full window, only if that fails.
   */
  int scoreOfMove(int move, boolean first, int depth, int reduction, int alpha, int beta, int ply) {
    grid.play(move);
    int reduced = Math.min(depth, Math.max(0, depth - reduction));
    int score = first ? alpha : -score(reduced, -alpha - 1, -alpha, ply + 1);
    if (score > alpha && reduced < depth) {
      score = -score(depth, -alpha - 1, -alpha, ply + 1);
    }
    if (first || (score > alpha && score < beta)) {
      score = -score(depth, -beta, -alpha, ply + 1);
    }
    grid.undo();
    return score;
  }

  private int blockFour(int depth, int alpha, int beta, int ply) {
    Moves blocks = moves[ply];
    Candidates.blocks(grid, blocks);
    int best = Score.lossAt(ply + 1);
    for (int i = 0; i < blocks.size() && best < beta; i++) {
      int score = scoreOfMove(blocks.cell(i), true, depth, 0, Math.max(alpha, best), beta, ply);
      best = Math.max(best, score);
    }
    return best;
  }

  /** In caro one stone can shut in two threes, so there it takes a search. */
  private boolean winsByDoubleThree() {
    return grid.tally(grid.turn()).has(Threat.DOUBLE_THREE)
        && !grid.tally(grid.waiter()).canMakeFour()
        && grid.terms(grid.turn()) != Terms.UNBLOCKED_FIVE;
  }

  private int winByFoursOr(int guess, int ply) {
    int plies = vcf.quick();
    return plies == Vcf.NO_WIN ? guess : Score.winAt(ply + plies - 1);
  }
}

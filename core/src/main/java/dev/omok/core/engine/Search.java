package dev.omok.core.engine;

import static dev.omok.core.engine.TranspositionTable.AT_LEAST;
import static dev.omok.core.engine.TranspositionTable.AT_MOST;
import static dev.omok.core.engine.TranspositionTable.EXACT;

/** Principal variation search below the root. {@link Pruning} decides where its depth goes. */
final class Search {
  private static final int MAX_PLY = 100;

  /** Above any policy. */
  private static final int FIRST = 1 << 19;

  /** Added to the policy of the move that last refuted a sibling. */
  private static final int KILLER_BONUS = 1500;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final VcfSearch vcf;
  private final TranspositionTable table;
  private final MoveList[] moves = MoveList.perPly(MAX_PLY);
  private final int[] killers = new int[MAX_PLY];

  Search(SearchBoard board, NodeCounter counter, TranspositionTable table) {
    this.table = table;
    this.board = board;
    this.counter = counter;
    this.vcf = new VcfSearch(board, counter);
  }

  /** Begins a new move. Searches with different salts do not share what they learn. */
  void start(long salt) {
    table.nextMove(salt);
  }

  /** The mover's score, or a bound on it outside the window. Void once the counter is spent. */
  int score(int depth, int alpha, int beta, int ply) {
    if (board.threatCounts(board.turn()).has(Threat.FIVE)) {
      return Score.winAt(ply);
    }
    if (counter.tick() || board.freePoints() == 0 || ply == MAX_PLY) {
      return Score.DRAW;
    }
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      return blockFour(depth, alpha, beta, ply);
    }
    if (MoveGenerator.find(board, board.turn(), Threat.OPEN_FOUR) != Cell.NONE) {
      return Score.winAt(ply + 2);
    }
    if (winsByDoubleThree()) {
      return Score.winAt(ply + 4);
    }
    if (depth <= 0) {
      int staticEval = Evaluation.score(board);
      return staticEval >= beta ? staticEval : winByFoursOr(staticEval, ply);
    }
    return scoreInTree(depth, alpha, beta, ply);
  }

  /** Tries the hash table and the cheap cut-offs before any move. */
  private int scoreInTree(int depth, int alpha, int beta, int ply) {
    boolean principal = beta - alpha > 1;
    long entry = table.find(board.key());
    int known = Score.shift(TranspositionTable.score(entry), -ply);
    if (!principal && TranspositionTable.settles(entry, known, depth, beta)) {
      return known;
    }
    int danger = MoveGenerator.find(board, board.opponent(), Threat.OPEN_FOUR);
    int staticEval = TranspositionTable.refine(entry, Evaluation.score(board));
    boolean mayPrune = !principal && danger == Cell.NONE;
    if (mayPrune && Pruning.isSafelyAbove(beta, staticEval, depth)) {
      return staticEval;
    }
    staticEval = entry == TranspositionTable.MISSING ? winByFoursOr(staticEval, ply) : staticEval;
    if (Score.isWin(staticEval) || (mayPrune && Pruning.isSafelyBelow(alpha, staticEval, depth))) {
      return staticEval;
    }
    int hashMove = TranspositionTable.move(entry);
    if (hashMove == Cell.NONE && danger == Cell.NONE && depth >= 3 * Pruning.MOVE) {
      depth -= Pruning.NO_HASH_MOVE_REDUCTION;
    }
    return scoreOfBestMove(depth, alpha, beta, ply, danger, hashMove);
  }

  private int scoreOfBestMove(int depth, int alpha, int beta, int ply, int danger, int hashMove) {
    boolean principal = beta - alpha > 1;
    boolean inDanger = danger != Cell.NONE;
    MoveList list = moves[ply];
    int topPolicy = listMoves(list, danger, hashMove, killers[ply]);
    int best = Score.lossAt(ply + 3);
    int bestMove = hashMove;
    int bound = AT_MOST;
    int tried = 0;
    for (int i = 0; i < list.size() && bound != AT_LEAST; i++) {
      if (!inDanger && !Score.isLoss(best) && tried >= Pruning.width(depth)) {
        break;
      }
      int move = list.pick(i);
      boolean four = board.threat(board.turn(), move) >= Threat.FOUR;
      int next = depth - Pruning.cost(inDanger, four);
      int reduction = 0;
      if (tried > 0 && (four || !inDanger)) {
        reduction =
            Pruning.reduction(depth, tried, Math.max(0, topPolicy - list.priority(i)), principal);
      }
      boolean pruned =
          reduction > 0 && !Score.isLoss(best) && Pruning.isNegligible(next - reduction);
      if (pruned || !ForbiddenMoves.allow(board, board.turn(), move)) {
        continue;
      }
      int score = scoreOfMove(move, tried++ == 0, next, reduction, alpha, beta, ply);
      if (counter.isSpent()) {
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
    table.store(board.key(), bestMove, depth, bound, Score.shift(best, ply));
    return best;
  }

  /** Lists the moves with their priorities, and returns the highest policy among them. */
  private int listMoves(MoveList list, int danger, int hashMove, int killer) {
    MoveGenerator.replies(board, danger, list);
    MoveOrdering.prioritise(board, list);
    int topPolicy = -FIRST;
    for (int i = 0; i < list.size(); i++) {
      topPolicy = Math.max(topPolicy, list.priority(i));
      if (list.cell(i) == hashMove) {
        list.prioritise(i, FIRST);
      } else if (list.cell(i) == killer) {
        list.prioritise(i, list.priority(i) + KILLER_BONUS);
      }
    }
    return topPolicy;
  }

  /**
   * A later move need only be shown to be no better than alpha. It gets its full depth, and then
   * the full window, only if that fails.
   */
  int scoreOfMove(int move, boolean first, int depth, int reduction, int alpha, int beta, int ply) {
    board.play(move);
    int reduced = Math.min(depth, Math.max(0, depth - reduction));
    int score = first ? alpha : -score(reduced, -alpha - 1, -alpha, ply + 1);
    if (score > alpha && reduced < depth) {
      score = -score(depth, -alpha - 1, -alpha, ply + 1);
    }
    if (first || (score > alpha && score < beta)) {
      score = -score(depth, -beta, -alpha, ply + 1);
    }
    board.undo();
    return score;
  }

  private int blockFour(int depth, int alpha, int beta, int ply) {
    MoveList blocks = moves[ply];
    MoveGenerator.blocks(board, blocks);
    int best = Score.lossAt(ply + 1);
    for (int i = 0; i < blocks.size() && best < beta; i++) {
      int score = scoreOfMove(blocks.cell(i), true, depth, 0, Math.max(alpha, best), beta, ply);
      best = Math.max(best, score);
    }
    return best;
  }

  /** In caro one stone can shut in two threes, so there it takes a search. */
  private boolean winsByDoubleThree() {
    return board.threatCounts(board.turn()).has(Threat.DOUBLE_THREE)
        && !board.threatCounts(board.opponent()).canMakeFour()
        && !board.winCondition(board.turn()).endsCanBlock();
  }

  private int winByFoursOr(int staticEval, int ply) {
    int plies = vcf.quick();
    return plies == VcfSearch.NO_WIN ? staticEval : Score.winAt(ply + plies - 1);
  }
}

package dev.omok.core.engine;

import static dev.omok.core.engine.TranspositionTable.AT_LEAST;
import static dev.omok.core.engine.TranspositionTable.AT_MOST;
import static dev.omok.core.engine.TranspositionTable.EXACT;

import java.util.Arrays;

/** Principal variation search below the root. {@link Pruning} decides where its depth goes. */
final class Search {
  private static final int MAX_PLY = 100;

  /** Internal iterative deepening finds a first move with this much less depth, from 5 moves on. */
  private static final int TRIAL_REDUCTION = 3 * Pruning.MOVE;

  private static final int MIN_TRIAL_DEPTH = 5 * Pruning.MOVE;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final VcfSearch vcf;
  private final Pruning pruning;
  private final History history;
  private final Correction correction;
  private final MovePicker[] pickers = new MovePicker[MAX_PLY];
  private final MoveList[] blocks = MoveList.perPly(MAX_PLY);

  private TranspositionTable table;

  Search(SearchBoard board, NodeCounter counter, TranspositionTable table, Pruning pruning) {
    this.board = board;
    this.counter = counter;
    this.table = table;
    this.pruning = pruning;
    vcf = new VcfSearch(board, counter);
    history = new History(board, pruning);
    correction = new Correction(board, pruning, MAX_PLY);
    Arrays.setAll(pickers, ply -> new MovePicker(board, history));
  }

  Pruning pruning() {
    return pruning;
  }

  /** Begins a new move, with this hash table. */
  void start(TranspositionTable table) {
    this.table = table;
    history.clear();
    correction.clear();
  }

  /** Drops the one memory that outlasts {@link #start}: where there is no win by fours. */
  void forget() {
    vcf.forget();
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
    return scoreUnforced(Math.min(depth, TranspositionTable.MAX_DEPTH), alpha, beta, ply);
  }

  /** The move that the search would make here, as far as it remembers, or none. */
  int expectedMove() {
    int five = MoveGenerator.find(board, board.turn(), Threat.FIVE);
    if (five != Cell.NONE) {
      return five;
    }
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      MoveGenerator.blocks(board, blocks[0]);
      return blocks[0].size() > 0 ? blocks[0].cell(0) : MoveGenerator.losingBlock(board);
    }
    int plies = vcf.quick();
    if (plies != VcfSearch.NO_WIN) {
      return vcf.line(plies)[0];
    }
    int move = TranspositionTable.move(table.find(board.key()));
    return board.isFree(move) && ForbiddenMoves.allow(board, board.turn(), move) ? move : Cell.NONE;
  }

  /** Tries the hash table and the cheap cut-offs before any move. */
  private int scoreUnforced(int depth, int alpha, int beta, int ply) {
    boolean principal = beta - alpha > 1;
    long entry = table.find(board.key());
    int known = Score.shift(TranspositionTable.score(entry), -ply);
    if (!principal && TranspositionTable.settles(entry, known, depth, beta)) {
      return known;
    }
    int staticEval = correction.staticEval(ply);
    int estimate = TranspositionTable.refine(entry, staticEval);
    boolean isNew = entry == TranspositionTable.MISSING;
    if (depth <= 0) {
      return isNew && estimate < beta ? winByFoursOr(estimate, ply) : estimate;
    }
    int danger = MoveGenerator.find(board, board.opponent(), Threat.OPEN_FOUR);
    if (!principal && pruning.isSafelyAbove(beta, estimate, depth, danger != Cell.NONE)) {
      return estimate;
    }
    estimate = isNew ? winByFoursOr(estimate, ply) : estimate;
    if (Score.isWin(estimate)) {
      return estimate;
    }
    correction.expect(ply, estimate);
    int score = scoreInTree(depth, alpha, beta, ply, danger, entry);
    if (score > staticEval ? score > alpha : score < beta) {
      correction.learn(score - staticEval, depth);
    }
    return score;
  }

  /** Spends less depth on a position of which less is known. */
  private int scoreInTree(int depth, int alpha, int beta, int ply, int danger, long entry) {
    boolean principal = beta - alpha > 1;
    int hashMove = TranspositionTable.move(entry);
    int reduction = 0;
    if (hashMove == Cell.NONE) {
      reduction = danger == Cell.NONE ? pruning.unknownReduction(depth) : 0;
      if (principal && depth >= MIN_TRIAL_DEPTH) {
        int trial = depth - TRIAL_REDUCTION;
        hashMove = ScoredMove.cell(searchAndStore(trial, 0, alpha, beta, ply, danger, Cell.NONE));
      }
    } else if (principal) {
      reduction = pruning.staleReduction(depth, TranspositionTable.depth(entry));
    }
    // Two positions can share an entry, so its move may not be free here.
    hashMove = board.isFree(hashMove) ? hashMove : Cell.NONE;
    return ScoredMove.score(searchAndStore(depth, reduction, alpha, beta, ply, danger, hashMove));
  }

  /**
   * Searches less deep by the reduction, and records the result as good for the whole depth.
   *
   * @return the move to try first next time, packed with the score
   */
  private int searchAndStore(
      int depth, int reduction, int alpha, int beta, int ply, int danger, int hashMove) {
    int reduced = Math.max(1, depth - reduction);
    pickers[ply].start(danger, hashMove);
    int best = bestMove(reduced, alpha, beta, ply, danger != Cell.NONE);
    int score = ScoredMove.score(best);
    int bound = score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;
    int move = bound == AT_MOST ? hashMove : ScoredMove.cell(best);
    score = bound == AT_LEAST ? pruning.doubted(score, beta, reduced) : score;
    if (!counter.isSpent()) {
      table.store(board.key(), move, depth, bound, Score.shift(score, ply));
    }
    return ScoredMove.pack(move, score);
  }

  /** The best of the ply's picker's moves, packed with its score. */
  private int bestMove(int depth, int alpha, int beta, int ply, boolean inDanger) {
    boolean principal = beta - alpha > 1;
    MovePicker picker = pickers[ply];
    int best = Score.lossAt(ply + 3);
    int bestMove = Cell.NONE;
    int tried = 0;
    while (true) {
      if (!inDanger && tried >= pruning.width(depth, best, alpha)) {
        return ScoredMove.pack(bestMove, Math.max(best, Score.PRESUMED_LOSS));
      }
      int move = picker.next();
      if (move == Cell.NONE) {
        break;
      }
      int threat = board.threat(board.turn(), move);
      int next = depth - pruning.cost(inDanger, threat);
      int reduction = 0;
      if (tried > 0) {
        reduction =
            inDanger && threat < Threat.FOUR
                ? pruning.defenceReduction(picker.shortfall())
                : pruning.reduction(depth, tried, picker.shortfall(), principal, threat);
      }
      if (reduction > 0 && !Score.isLost(best) && pruning.isNegligible(next - reduction)) {
        if (inDanger) {
          continue;
        }
        break;
      }
      if (!ForbiddenMoves.allow(board, board.turn(), move)) {
        continue;
      }
      int score = scoreOfMove(move, tried++ == 0, next, reduction, alpha, beta, ply);
      if (counter.isSpent()) {
        break;
      }
      if (score > best) {
        best = score;
        bestMove = move;
      }
      if (score >= beta) {
        picker.cutOff(move, depth);
        break;
      }
      if (score > alpha) {
        alpha = score;
        depth = pruning.afterRaisingAlpha(depth);
      }
    }
    return ScoredMove.pack(bestMove, tried == 0 && !inDanger ? Score.DRAW : best);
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
    correction.expectNothing(ply);
    MoveList moves = blocks[ply];
    MoveGenerator.blocks(board, moves);
    int best = Score.lossAt(ply + 1);
    for (int i = 0; i < moves.size() && best < beta; i++) {
      int score = scoreOfMove(moves.cell(i), true, depth, 0, Math.max(alpha, best), beta, ply);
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

package dev.omok.core.engine;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/**
 * How the search spends its depth, given a value for each {@link Margin}. Nearly all the strength
 * comes from looking far down a few likely lines.
 */
final class Pruning {
  /** The depth that a free move costs. */
  static final int MOVE = 16;

  static final Pruning FITTED = new Pruning(Margin::fitted);

  /** Natural logarithms of ranks, and of depths in quarters of a move. */
  private static final float[] LOG = new float[SearchBoard.MAX_STONES + 1];

  static {
    for (int n = 1; n < LOG.length; n++) {
      LOG[n] = (float) Math.log(n);
    }
  }

  private final int[] margins;

  Pruning(ToIntFunction<Margin> values) {
    margins = Arrays.stream(Margin.values()).mapToInt(values).toArray();
  }

  int get(Margin margin) {
    return margins[margin.ordinal()];
  }

  /** The depth that it costs to play a move that makes this {@link Threat}. */
  int cost(boolean inDanger, int threat) {
    if (!inDanger) {
      return MOVE;
    }
    return get(threat >= Threat.FOUR ? Margin.DELAY_COST : Margin.DEFENCE_COST);
  }

  /** Futility: so far ahead that the depth left will not bring the score back into the window. */
  boolean isSafelyAbove(int beta, int staticEval, int depth, boolean inDanger) {
    int margin =
        get(Margin.FUTILITY) * depth / MOVE + (inDanger ? get(Margin.FUTILITY_IN_DANGER) : 0);
    return !Score.isSure(beta) && staticEval - margin >= beta;
  }

  /** How much less deep to search a position that has no hash move. */
  int unknownReduction(int depth) {
    return depth >= 3 * MOVE ? get(Margin.NO_HASH_MOVE) : 0;
  }

  /** The same for a principal position whose hash move comes from a far shallower search. */
  int staleReduction(int depth, int hashDepth) {
    int lacking = Math.max(0, depth - MOVE - hashDepth);
    return Math.min(3 * MOVE, lacking * get(Margin.STALE_HASH_MOVE) / 100);
  }

  /** The depth that is left for the other moves once one has raised alpha. */
  int afterRaisingAlpha(int depth) {
    return Math.max(Math.min(depth, MOVE), depth - get(Margin.RAISED_ALPHA));
  }

  /** A cut-off's score, drawn towards beta, the further the shallower its search was. */
  int doubted(int score, int beta, int depth) {
    return Score.isLost(-score) || Score.isLost(beta)
        ? score
        : score - (score - beta) * get(Margin.DOUBT) / (depth + MOVE + get(Margin.DOUBT));
  }

  /** Move-count pruning: how many moves to try. */
  int width(int depth) {
    return (get(Margin.WIDTH) + get(Margin.WIDTH_PER_MOVE) * depth / MOVE) / 10;
  }

  /**
   * The same, given the best score so far. While all moves lose, a few more are tried, and the rest
   * only if it matters whether the loss is sure.
   */
  int width(int depth, int best, int alpha) {
    if (!Score.isLost(best)) {
      return width(depth);
    }
    return Score.isLost(alpha) ? Integer.MAX_VALUE : width(depth) + get(Margin.WIDTH_WHEN_LOSING);
  }

  int rootWidth(int depth) {
    return get(Margin.ROOT_WIDTH) * width(depth + MOVE) / 10;
  }

  /**
   * How much less deep to search a late move at first.
   *
   * @param rank how many moves were tried before it
   * @param shortfall how far its policy is below the most natural move's
   */
  int reduction(int depth, int rank, int shortfall, boolean principal, int threat) {
    int bias =
        (threat >= Threat.FOUR ? get(Margin.LATE_FOUR) : 0)
            - (principal ? get(Margin.PRINCIPAL_CREDIT) : 0);
    return Math.max(0, lateness(depth, rank + 1, Margin.LATE_MOVE, shortfall) + bias);
  }

  /** The same for a reply to a three. These are few, so only the policy counts against one. */
  int defenceReduction(int shortfall) {
    return shortfall * get(Margin.DEFENCE_SHORTFALL) / (10 * Evaluation.POLICY_UNIT);
  }

  int rootReduction(int depth, int rank, int shortfall) {
    return lateness(depth, rank, Margin.LATE_ROOT_MOVE, shortfall);
  }

  private int lateness(int depth, int rank, Margin weight, int shortfall) {
    int tenths =
        (int) (LOG[4 * depth / MOVE] * LOG[rank] * get(weight))
            + shortfall * get(Margin.SHORTFALL) / Evaluation.POLICY_UNIT;
    return tenths / 10;
  }

  boolean isNegligible(int reducedDepth) {
    return reducedDepth <= -get(Margin.NEGLIGIBLE);
  }
}

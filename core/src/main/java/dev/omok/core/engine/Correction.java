package dev.omok.core.engine;

import java.util.Arrays;

/**
 * Corrects the static evaluation by what this search has seen. Positions share the network's error
 * if both sides' possible fours lie on the same points, or if the last move made the same shapes,
 * and a <em>correction history</em> learns each. And a score that leaps with one move is partly
 * noise, so it is drawn towards that of the position before.
 */
final class Correction {
  private static final int SLOTS = 1 << 14;

  /** Errors are kept in this many parts of a point of score. */
  private static final int GRAIN = 16;

  /** A larger error comes from a win that the search found, and says little of other positions. */
  private static final int MAX_ERROR = 400;

  private static final int UNKNOWN = Integer.MIN_VALUE;

  private final SearchBoard board;
  private final Pruning pruning;
  private final int[] byFours = new int[SLOTS];
  private final int[] byLastMove = new int[SLOTS];

  /** What was expected of the position at each ply of the current line. */
  private final int[] expected;

  Correction(SearchBoard board, Pruning pruning, int plies) {
    this.board = board;
    this.pruning = pruning;
    expected = new int[plies];
    expectNothing(0);
  }

  void clear() {
    Arrays.fill(byFours, 0);
    Arrays.fill(byLastMove, 0);
  }

  /** The corrected score of the board's position, which is at this ply. */
  int staticEval(int ply) {
    int correction =
        byFours[foursSlot()] * pruning.get(Margin.CORRECTION)
            + byLastMove[lastMoveSlot()] * pruning.get(Margin.MOVE_CORRECTION);
    int score = board.evaluation().score() + correction / (100 * GRAIN);
    if (expected[ply - 1] != UNKNOWN) {
      int gain = -score - expected[ply - 1];
      score += gain * pruning.get(gain > 0 ? Margin.SUDDEN_GAIN : Margin.SUDDEN_LOSS) / 100;
    }
    return Score.unforced(score);
  }

  /** Notes what a position seems to be worth, before its moves are searched. */
  void expect(int ply, int score) {
    expected[ply] = Score.unforced(score);
  }

  void expectNothing(int ply) {
    expected[ply] = UNKNOWN;
  }

  /** Notes how far a search of the board's position came out above its {@link #staticEval}. */
  void learn(int error, int depth) {
    int bounded = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, error));
    int in256ths = Math.min(4 * Pruning.MOVE, (Pruning.MOVE + depth) / 2);
    learn(byFours, foursSlot(), bounded, in256ths);
    learn(byLastMove, lastMoveSlot(), bounded, in256ths);
  }

  private static void learn(int[] errors, int slot, int error, int in256ths) {
    errors[slot] += (error * GRAIN - errors[slot] / 2) * in256ths / 256;
  }

  private int lastMoveSlot() {
    return board.patternsKey(board.recent(0)) & (SLOTS - 1);
  }

  private int foursSlot() {
    int own = board.threatCounts(board.turn()).foursKey();
    int theirs = board.threatCounts(board.opponent()).foursKey();
    return (own ^ (theirs >>> Short.SIZE) ^ board.turn()) & (SLOTS - 1);
  }
}

package dev.omok.core.engine;

/** The static evaluation: what the tuned {@link Weights} say of a position, with no search. */
final class Evaluation {
  private Evaluation() {}

  /** The position's {@link Score} for the mover. */
  static int score(SearchBoard board) {
    int worth =
        board.threatCounts(board.turn()).worthAsMover()
            - board.threatCounts(board.opponent()).worthAsOpponent();
    int score = worth / (Weights.UNIT / Score.UNIT);
    return Math.max(-Score.MAX_STATIC_EVAL, Math.min(Score.MAX_STATIC_EVAL, score));
  }
}

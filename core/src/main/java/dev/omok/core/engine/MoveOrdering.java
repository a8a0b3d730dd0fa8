package dev.omok.core.engine;

/**
 * Orders moves by their <em>policy</em>: the log-odds, by the tuned {@link Weights}, that a move is
 * the best one.
 */
final class MoveOrdering {
  private MoveOrdering() {}

  /** Gives each move its policy as its priority. */
  static void prioritise(SearchBoard board, MoveList moves) {
    int last = board.recent(0);
    int beforeLast = board.recent(1);
    Weights weights = board.weights();
    for (int i = 0; i < moves.size(); i++) {
      int cell = moves.cell(i);
      int policy = attack(board, cell) + defence(board, cell);
      policy += weights.get(Weights.distance(cell, last, 0));
      policy += weights.get(Weights.distance(cell, beforeLast, 1));
      moves.prioritise(i, policy);
    }
  }

  /** The part of a move's policy that comes from the shapes it makes. */
  static int attack(SearchBoard board, int cell) {
    return board.threatCounts(board.turn()).table().attack(board.cross(board.turn(), cell));
  }

  /** The part that comes from the opponent's shapes that it spoils. */
  static int defence(SearchBoard board, int cell) {
    return board
        .threatCounts(board.opponent())
        .table()
        .defence(board.cross(board.opponent(), cell));
  }
}

package dev.omok.core.engine;

/** What the tuned {@link Weights} say at a glance, with no search. */
final class Judgement {
  private Judgement() {}

  /** The position's {@link Score} for the mover. */
  static int score(Grid grid) {
    int worth = grid.tally(grid.turn()).worthAsMover() - grid.tally(grid.waiter()).worthAsWaiter();
    int score = worth / (Weights.UNIT / Score.UNIT);
    return Math.max(-Score.MAX_GUESS, Math.min(Score.MAX_GUESS, score));
  }

  /** Gives each move its urge as its priority: the log-odds that it is the best one. */
  static void prioritise(Grid grid, Moves moves) {
    int last = grid.recent(0);
    int beforeLast = grid.recent(1);
    Weights weights = grid.weights();
    for (int i = 0; i < moves.size(); i++) {
      int cell = moves.cell(i);
      int urge = attack(grid, cell) + defence(grid, cell);
      urge += weights.get(Weights.distance(cell, last, 0));
      urge += weights.get(Weights.distance(cell, beforeLast, 1));
      moves.prioritise(i, urge);
    }
  }

  static int attack(Grid grid, int cell) {
    return grid.tally(grid.turn()).table().attack(grid.cross(grid.turn(), cell));
  }

  static int defence(Grid grid, int cell) {
    return grid.tally(grid.waiter()).table().defence(grid.cross(grid.waiter(), cell));
  }
}

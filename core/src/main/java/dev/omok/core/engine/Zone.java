package dev.omok.core.engine;

/**
 * The defences worth trying against a threatened win by fours. A stone elsewhere leaves that win as
 * it is: it takes none of the win's points, and joins none of the forced blocks in a four.
 */
final class Zone {
  /** Every foul takes at least four stones besides the move, and the defence may be one. */
  private static final int HARMLESS_STONES = 2;

  private Zone() {}

  /**
   * Lists the zone of the win that the waiter would have if the mover passed.
   *
   * @return whether that argument holds; if not, a proof must try every other point as well
   */
  static boolean list(Grid grid, int[] threat, Moves zone) {
    int attacker = grid.waiter();
    int defender = grid.turn();
    Candidates.fours(grid, zone);
    // In caro a stone beyond a five's end can spoil it.
    boolean whole = grid.terms(attacker) != Terms.UNBLOCKED_FIVE;
    int lastBlock = threat.length - 2;
    grid.pass();
    for (int ply = 0; ply < lastBlock; ply++) {
      int move = threat[ply];
      // A distant stone can turn a false three into a real one, and so forbid a move.
      whole &= grid.turn() == defender || !mightBecomeFoul(grid, move);
      grid.play(move);
      if (grid.turn() == attacker) {
        addFoursAround(grid, defender, move, zone);
      }
    }
    // The same stone can make a forbidden block legal.
    whole &= grid.tally(attacker).count(Threat.FIVE) > 1 && isSureOfAMove(grid);
    for (int ply = 0; ply < lastBlock; ply++) {
      grid.undo();
    }
    grid.pass();
    for (int move : threat) {
      zone.addIfAbsent(move);
    }
    return whole;
  }

  private static boolean mightBecomeFoul(Grid grid, int move) {
    return grid.terms(grid.turn()).hasFouls()
        && Shape.openThrees(grid.cross(grid.turn(), move)) > 1;
  }

  private static void addFoursAround(Grid grid, int side, int stone, Moves zone) {
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      int free = Lines.free(grid.lines().around(stone, direction), ShapeTable.REACH);
      for (; free != 0; free &= free - 1) {
        int cell = Lines.first(free, stone, direction);
        if (Shape.along(grid.cross(side, cell), direction) >= Shape.FOUR) {
          zone.addIfAbsent(cell);
        }
      }
    }
  }

  /** Whether the mover keeps a legal point, and so cannot draw, whichever stone is added. */
  private static boolean isSureOfAMove(Grid grid) {
    if (!grid.terms(grid.turn()).hasFouls()) {
      return true;
    }
    int safe = 0;
    for (int cell = grid.nextFree(-1); cell != Cell.NONE && safe < 2; cell = grid.nextFree(cell)) {
      int stones = 0;
      for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
        int own = Lines.stones(grid.lines().around(cell, direction), grid.turn());
        stones += Integer.bitCount(own & Lines.within(ShapeTable.REACH));
      }
      safe += stones <= HARMLESS_STONES ? 1 : 0;
    }
    return safe == 2;
  }
}

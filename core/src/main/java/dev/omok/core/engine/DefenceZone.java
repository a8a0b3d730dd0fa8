package dev.omok.core.engine;

/**
 * The defences worth trying against a threatened win by fours. A stone elsewhere leaves that win as
 * it is: it takes none of the win's points, and joins none of the forced blocks in a four.
 */
final class DefenceZone {
  /** Every foul takes at least four stones besides the move, and the defence may be one. */
  private static final int HARMLESS_STONES = 2;

  private DefenceZone() {}

  /**
   * Lists the zone of the win that the opponent would have if the mover passed.
   *
   * @return whether that argument holds; if not, a proof must try every other point as well
   */
  static boolean list(SearchBoard board, int[] threat, MoveList zone) {
    int attacker = board.opponent();
    int defender = board.turn();
    MoveGenerator.fours(board, zone);
    // In caro a stone beyond a five's end can spoil it.
    boolean whole = !board.winCondition(attacker).endsCanBlock();
    int lastBlock = threat.length - 2;
    board.pass();
    for (int ply = 0; ply < lastBlock; ply++) {
      int move = threat[ply];
      // A distant stone can turn a false three into a real one, and so forbid a move.
      whole &= board.turn() == defender || !mightBecomeFoul(board, move);
      board.play(move);
      if (board.turn() == attacker) {
        addFoursAround(board, defender, move, zone);
      }
    }
    // The same stone can make a forbidden block legal.
    whole &= board.threatCounts(attacker).count(Threat.FIVE) > 1 && isSureOfAMove(board);
    for (int ply = 0; ply < lastBlock; ply++) {
      board.undo();
    }
    board.pass();
    for (int move : threat) {
      zone.addIfAbsent(move);
    }
    return whole;
  }

  private static boolean mightBecomeFoul(SearchBoard board, int move) {
    return board.winCondition(board.turn()).hasFouls()
        && Shape.openThrees(board.cross(board.turn(), move)) > 1;
  }

  private static void addFoursAround(SearchBoard board, int side, int stone, MoveList zone) {
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      int free = Bitboards.free(board.bitboards().around(stone, direction), Window.REACH);
      for (; free != 0; free &= free - 1) {
        int cell = Bitboards.first(free, stone, direction);
        if (Shape.along(board.cross(side, cell), direction) >= Shape.FOUR) {
          zone.addIfAbsent(cell);
        }
      }
    }
  }

  /** Whether the mover keeps a legal point, and so cannot draw, whichever stone is added. */
  private static boolean isSureOfAMove(SearchBoard board) {
    if (!board.winCondition(board.turn()).hasFouls()) {
      return true;
    }
    int safe = 0;
    for (int cell = board.nextFree(-1);
        cell != Cell.NONE && safe < 2;
        cell = board.nextFree(cell)) {
      int stones = 0;
      for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
        int own = Bitboards.stones(board.bitboards().around(cell, direction), board.turn());
        stones += Integer.bitCount(own & Bitboards.within(Window.REACH));
      }
      safe += stones <= HARMLESS_STONES ? 1 : 0;
    }
    return safe == 2;
  }
}

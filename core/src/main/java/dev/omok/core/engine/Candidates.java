package dev.omok.core.engine;

/** Lists the moves worth trying. Only {@link #blocks} leaves out the forbidden ones. */
final class Candidates {
  /** Every four and open three is made within two points of a stone. */
  private static final int REACH = 2;

  private Candidates() {}

  /** The first legal point where a side makes this threat, a four or better, or none. */
  static int find(Grid grid, int side, int threat) {
    Tally tally = grid.tally(side);
    if (!tally.has(threat)) {
      return Cell.NONE;
    }
    for (int row = 0; row < grid.rows(); row++) {
      for (int cols = tally.fours(row); cols != 0; cols &= cols - 1) {
        int cell = Cell.of(row, Integer.numberOfTrailingZeros(cols));
        if (grid.threat(side, cell) == threat && Fouls.allow(grid, side, cell)) {
          return cell;
        }
      }
    }
    return Cell.NONE;
  }

  /** Every point where the mover makes a four or better. */
  static void fours(Grid grid, Moves moves) {
    moves.clear();
    Tally tally = grid.tally(grid.turn());
    for (int row = 0; row < grid.rows(); row++) {
      addRow(row, tally.fours(row), moves);
    }
  }

  /** Every legal move that leaves the opponent, who threatens a five, without one. */
  static void blocks(Grid grid, Moves moves) {
    moves.clear();
    int attacker = grid.waiter();
    int five = find(grid, attacker, Threat.FIVE);
    if (grid.terms(attacker) == Terms.UNBLOCKED_FIVE) {
      caroBlocks(grid, five, moves);
    } else if (grid.tally(attacker).count(Threat.FIVE) == 1
        && Fouls.allow(grid, grid.turn(), five)) {
      moves.add(five);
    }
  }

  /**
   * The moves to search when no five is threatened.
   *
   * @param danger where the opponent would make an open four or a double-four, or none
   */
  static void replies(Grid grid, int danger, Moves moves) {
    if (danger == Cell.NONE) {
      near(grid, REACH, moves);
    } else {
      fours(grid, moves);
      addDefences(grid, danger, moves);
    }
  }

  /** Adds the moves that may stop the opponent's open four or double-four at {@code point}. */
  private static void addDefences(Grid grid, int point, Moves moves) {
    int attacker = grid.waiter();
    boolean endsMatter = grid.terms(attacker) == Terms.UNBLOCKED_FIVE;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      if (Shape.along(grid.cross(attacker, point), direction) < Shape.FOUR) {
        continue;
      }
      int free = Lines.free(grid.lines().around(point, direction), ShapeTable.REACH);
      for (; free != 0; free &= free - 1) {
        int cell = Lines.first(free, point, direction);
        if (endsMatter || Shape.along(grid.cross(attacker, cell), direction) >= Shape.FOUR) {
          moves.addIfAbsent(cell);
        }
      }
    }
  }

  /** Every free point within {@code reach} rows and columns of a stone. */
  static void near(Grid grid, int reach, Moves moves) {
    moves.clear();
    int wholeRow = (1 << grid.cols()) - 1;
    for (int row = 0; row < grid.rows(); row++) {
      int free = wholeRow;
      int last = Math.min(grid.rows() - 1, row + reach);
      for (int other = Math.max(0, row - reach); other <= last; other++) {
        free &= grid.free(other);
      }
      int near = wholeRow & ~free;
      for (int i = 0; i < reach; i++) {
        near |= (near << 1) | (near >> 1);
      }
      addRow(row, near & grid.free(row), moves);
    }
  }

  /** Every free point. */
  static void all(Grid grid, Moves moves) {
    moves.clear();
    for (int row = 0; row < grid.rows(); row++) {
      addRow(row, grid.free(row), moves);
    }
  }

  /** What the mover would play against a five that cannot be stopped; none if nothing is legal. */
  static int lastStand(Grid grid) {
    int five = find(grid, grid.waiter(), Threat.FIVE);
    return Fouls.allow(grid, grid.turn(), five) ? five : nearestLegal(grid, five);
  }

  /** The mover's legal point that is nearest to a cell, or none. */
  static int nearestLegal(Grid grid, int target) {
    int nearest = Cell.NONE;
    int least = Integer.MAX_VALUE;
    for (int cell = grid.nextFree(-1); cell != Cell.NONE; cell = grid.nextFree(cell)) {
      int distance = Cell.squaredDistance(cell, target);
      if (distance < least && Fouls.allow(grid, grid.turn(), cell)) {
        nearest = cell;
        least = distance;
      }
    }
    return nearest;
  }

  /** In caro a five is also stopped by shutting it in, so every point of its line is tried. */
  private static void caroBlocks(Grid grid, int five, Moves moves) {
    int attacker = grid.waiter();
    int direction = 0;
    while (Shape.along(grid.cross(attacker, five), direction) != Shape.FIVE) {
      direction++;
    }
    int free = Lines.free(grid.lines().around(five, direction), ShapeTable.REACH);
    for (; free != 0; free &= free - 1) {
      int cell = Lines.first(free, five, direction);
      grid.play(cell);
      if (!grid.tally(attacker).has(Threat.FIVE)) {
        moves.add(cell);
      }
      grid.undo();
    }
  }

  private static void addRow(int row, int cols, Moves moves) {
    for (; cols != 0; cols &= cols - 1) {
      moves.add(Cell.of(row, Integer.numberOfTrailingZeros(cols)));
    }
  }
}

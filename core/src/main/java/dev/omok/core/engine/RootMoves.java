package dev.omok.core.engine;

import dev.omok.core.board.Point;
import java.util.Random;
import java.util.function.Predicate;

/** The legal moves that a player of some level considers, the most natural first. */
final class RootMoves {
  /** Wider than inside the search, since a quiet opening move may stand well apart. */
  private static final int REACH = 3;

  private final SearchBoard board;
  private final Predicate<Point> allowed;
  private final MoveList moves = new MoveList();

  RootMoves(SearchBoard board, Predicate<Point> allowed) {
    this.board = board;
    this.allowed = allowed;
  }

  /** Empty only if there is no legal move. */
  int[] list(Level level, Random random) {
    boolean seesFour = random.nextDouble() >= level.missesFour();
    boolean seesThree = seesFour && random.nextDouble() >= level.missesThree();
    boolean found =
        own(Threat.FIVE)
            || (seesFour && blocks())
            || own(Threat.OPEN_FOUR)
            || (seesThree && defences())
            || nearStones()
            || nearestCentre();
    if (!found) {
      return new int[0];
    }
    board.evaluation().prioritise(moves);
    for (int i = 0; i < moves.size(); i++) {
      int policy = seesThree ? moves.priority(i) : ownShapesOnly(moves.cell(i));
      double noise = level.noise() * Evaluation.POLICY_UNIT * random.nextGaussian();
      moves.prioritise(i, policy + (int) noise);
    }
    int[] cells = new int[moves.size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = moves.pick(i);
    }
    return cells;
  }

  private int ownShapesOnly(int cell) {
    return Shape.promise(board.cross(board.turn(), cell)) * Evaluation.POLICY_UNIT / 10;
  }

  private boolean own(int threat) {
    MoveGenerator.fours(board, moves);
    for (int i = moves.size() - 1; i >= 0; i--) {
      if (board.threat(board.turn(), moves.cell(i)) != threat) {
        moves.remove(i);
      }
    }
    return anyLegal();
  }

  private boolean blocks() {
    int five = MoveGenerator.find(board, board.opponent(), Threat.FIVE);
    if (five == Cell.NONE) {
      return false;
    }
    MoveGenerator.blocks(board, moves);
    if (moves.size() == 0) {
      moves.add(five); // The game is lost, but a person would still block one end.
    }
    return anyLegal();
  }

  private boolean defences() {
    int danger = MoveGenerator.find(board, board.opponent(), Threat.OPEN_FOUR);
    if (danger == Cell.NONE) {
      return false;
    }
    MoveGenerator.replies(board, danger, moves);
    return anyLegal();
  }

  private boolean nearStones() {
    MoveGenerator.near(board, REACH, moves);
    return anyLegal();
  }

  private boolean nearestCentre() {
    MoveGenerator.all(board, moves);
    if (!anyLegal()) {
      return false;
    }
    int centre = Cell.of(board.rows() / 2, board.cols() / 2);
    for (int i = 0; i < moves.size(); i++) {
      moves.prioritise(i, -Cell.squaredDistance(moves.cell(i), centre));
    }
    int nearest = moves.pick(0);
    moves.clear();
    moves.add(nearest);
    return true;
  }

  /** Drops the moves that may not be played, and says whether any are left. */
  private boolean anyLegal() {
    for (int i = moves.size() - 1; i >= 0; i--) {
      int cell = moves.cell(i);
      if (!allowed.test(Cell.point(cell)) || !ForbiddenMoves.allow(board, board.turn(), cell)) {
        moves.remove(i);
      }
    }
    return moves.size() > 0;
  }
}

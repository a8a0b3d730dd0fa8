package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What players call a way of winning, or a point's threat. The most pressing comes first. */
public enum Motif implements Named {
  FIVE,
  OPEN_FOUR,
  DOUBLE_FOUR,
  /** Fours that end with one whose only block is forbidden. */
  FORBIDDEN_BLOCK,
  FOUR_THREE,
  DOUBLE_THREE,
  /** A series of fours. */
  FOURS,
  /** A series of threes and fours. */
  THREATS;

  /** The points where a colour would make a five or a shape that usually wins, row by row. */
  public static Map<Point, Motif> pointsOf(Position position, Color color) {
    SearchBoard board = new SearchBoard(Network.trained(), position);
    Map<Point, Motif> points = new LinkedHashMap<>();
    for (int cell = board.nextFree(-1); cell != Cell.NONE; cell = board.nextFree(cell)) {
      Motif motif = at(board, color.ordinal(), cell);
      if (motif != null && ForbiddenMoves.allow(board, color.ordinal(), cell)) {
        points.put(Cell.point(cell), motif);
      }
    }
    return points;
  }

  boolean needsThrees() {
    return this == THREATS || this == DOUBLE_THREE;
  }

  /** The name of a win from the board's position. It leaves the board further along the line. */
  static Motif of(SearchBoard board, Win win) {
    int plies = win.line().size();
    Motif first = at(board, board.turn(), Cell.of(win.line().get(0)));
    if (win.kind() == Win.Kind.VCT) {
      return first == DOUBLE_THREE ? first : THREATS;
    }
    if (first == FIVE) {
      return first;
    }
    win.line().subList(0, plies - 2).forEach(move -> board.play(Cell.of(move)));
    if (board.threatCounts(board.opponent()).count(Threat.FIVE) == 1
        && !ForbiddenMoves.allow(board, board.turn(), Cell.of(win.line().get(plies - 1)))) {
      return FORBIDDEN_BLOCK;
    }
    return first != null && plies <= (first == FOUR_THREE ? 5 : 3) ? first : FOURS;
  }

  private static @Nullable Motif at(SearchBoard board, int side, int cell) {
    return switch (board.threat(side, cell)) {
      case Threat.FIVE -> FIVE;
      case Threat.OPEN_FOUR -> makesStraightFour(board, side, cell) ? OPEN_FOUR : DOUBLE_FOUR;
      case Threat.FOUR_THREE -> FOUR_THREE;
      case Threat.DOUBLE_THREE -> DOUBLE_THREE;
      default -> null;
    };
  }

  /** The search treats two fours on one line, such as X.XXX.X, as an open four. Players do not. */
  private static boolean makesStraightFour(SearchBoard board, int side, int cell) {
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      if (Shape.along(board.cross(side, cell), direction) == Shape.OPEN_FOUR
          && stonesBeside(board, cell, direction, 1) + stonesBeside(board, cell, direction, -1)
              == 3) {
        return true;
      }
    }
    return false;
  }

  private static int stonesBeside(SearchBoard board, int cell, int direction, int sign) {
    int stones = 0;
    while (stones < 3 && !board.isFree(Cell.step(cell, direction, sign * (stones + 1)))) {
      stones++;
    }
    return stones;
  }
}

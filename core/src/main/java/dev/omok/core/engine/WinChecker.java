package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Checks a claimed win by playing it against every defence. It knows the rules and nothing of the
 * engine, which only names the attacker's moves, and is not trusted with those.
 */
final class WinChecker {
  private final Function<Position, Optional<Point>> attacker;
  private final boolean foursOnly;
  private final Set<Board> won = new HashSet<>();

  WinChecker(Function<Position, Optional<Point>> attacker, boolean foursOnly) {
    this.attacker = attacker;
    this.foursOnly = foursOnly;
  }

  /** Whether the attacker, who is to move, beats every defence. */
  boolean wins(Position position) {
    List<Point> everywhere = freePoints(position.board());
    return attack(position, everywhere, everywhere);
  }

  /**
   * Each list holds every point where that side could have a five to make. A new one appears only
   * in line with that side's latest stone, which saves scanning the board.
   */
  private boolean attack(Position position, List<Point> ownSpots, List<Point> defenderSpots) {
    Color color = position.turn();
    if (won.contains(position.board()) || !fives(position, ownSpots, color).isEmpty()) {
      return true;
    }
    Point move = attacker.apply(position).filter(point -> isLegal(position, point)).orElse(null);
    if (move == null) {
      return false;
    }
    Position next = position.after(move);
    boolean wins =
        fives(next, defenderSpots, color.opponent()).isEmpty()
            && defend(next, fives(next, inLineWith(move), color));
    return wins && won.add(position.board());
  }

  private boolean defend(Position position, List<Point> threatened) {
    if ((foursOnly && threatened.isEmpty())
        || !position.rule().hasLegalMove(position.board(), position.turn())) {
      return false;
    }
    // A five is never forbidden and depends on its own line alone, so any stone elsewhere loses.
    List<Point> defences =
        threatened.isEmpty() ? freePoints(position.board()) : inLineWith(threatened.get(0));
    return defences.stream()
        .filter(defence -> isLegal(position, defence))
        .allMatch(defence -> attack(position.after(defence), threatened, inLineWith(defence)));
  }

  static List<Point> freePoints(Board board) {
    List<Point> free = new ArrayList<>();
    for (int row = 1; row <= board.rows(); row++) {
      for (int col = 1; col <= board.cols(); col++) {
        if (board.isFree(new Point(row, col))) {
          free.add(new Point(row, col));
        }
      }
    }
    return free;
  }

  static boolean isLegal(Position position, Point move) {
    return position.board().isFree(move)
        && position.rule().forbids(position.board(), move, position.turn()).isEmpty();
  }

  static boolean makesFive(Position position, Point move, Color color) {
    return position.board().isFree(move)
        && position.rule().winThrough(position.board().with(move, color), move).isPresent();
  }

  private static List<Point> fives(Position position, List<Point> spots, Color color) {
    return spots.stream().filter(spot -> makesFive(position, spot, color)).toList();
  }

  /** The point, and those up to five steps away along its lines. */
  private static List<Point> inLineWith(Point point) {
    List<Point> points = new ArrayList<>(List.of(point));
    for (Direction direction : Direction.values()) {
      for (int steps = 1; steps <= 5; steps++) {
        points.add(point.step(direction, steps));
        points.add(point.step(direction, -steps));
      }
    }
    return points;
  }
}

package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Forbidden.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds one colour's forbidden points by the full recursive test. */
final class ForbiddenPoints {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Color color;
  private final Set<Kind> bans;
  private final LineBits lines;

  ForbiddenPoints(Board board, Color color, Set<Kind> bans) {
    this.color = color;
    this.bans = bans;
    this.lines = new LineBits(board, color);
  }

  static List<Forbidden> all(Board board, Color color, Set<Kind> bans) {
    if (bans.isEmpty()) {
      return List.of();
    }
    ForbiddenPoints finder = new ForbiddenPoints(board, color, bans);
    List<Forbidden> found = new ArrayList<>();
    for (Point point : finder.lines.crowdedPoints()) {
      finder.at(point).ifPresent(found::add);
    }
    return Collections.unmodifiableList(found);
  }

  Optional<Forbidden> at(Point point) {
    lines.toggle(point);
    Kind kind = makesFive(point) ? null : kind(point);
    Optional<Forbidden> foul =
        kind == null
            ? Optional.empty()
            : Optional.of(new Forbidden(point, color, kind, causes(point, kind)));
    lines.toggle(point);
    return foul;
  }

  /** The banned shape that the stone just placed at {@code point} makes, given it makes no five. */
  private @Nullable Kind kind(Point point) {
    int fours = 0;
    int possibleThrees = 0;
    for (Direction direction : DIRECTIONS) {
      long own = lines.own(point, direction);
      long free = lines.free(point, direction);
      long at = LineBits.bit(point, direction);
      if (Long.bitCount(LinePatterns.run(own, at)) > Variant.FIVE && bans.contains(Kind.OVERLINE)) {
        return Kind.OVERLINE;
      }
      fours += LinePatterns.fours(own, free, at);
      possibleThrees += LinePatterns.openFourPoints(own, free, at) != 0 ? 1 : 0;
    }
    if (fours > 1 && bans.contains(Kind.DOUBLE_FOUR)) {
      return Kind.DOUBLE_FOUR;
    }
    return possibleThrees > 1 && hasTwoRealThrees(point) ? Kind.DOUBLE_THREE : null;
  }

  private boolean makesFive(Point point) {
    for (Direction direction : DIRECTIONS) {
      long run = LinePatterns.run(lines.own(point, direction), LineBits.bit(point, direction));
      if (Long.bitCount(run) == Variant.FIVE) {
        return true;
      }
    }
    return false;
  }

  private boolean hasTwoRealThrees(Point point) {
    int threes = 0;
    for (Direction direction : DIRECTIONS) {
      if (playableOpenFourPoint(point, direction) != 0 && ++threes == 2) {
        return true;
      }
    }
    return false;
  }

  /** A three is real only if the move that makes it an open four is no five and no foul. */
  private long playableOpenFourPoint(Point point, Direction direction) {
    long at = LineBits.bit(point, direction);
    long points =
        LinePatterns.openFourPoints(lines.own(point, direction), lines.free(point, direction), at);
    for (; points != 0; points &= points - 1) {
      Point next = along(point, direction, points);
      lines.toggle(next);
      boolean playable = !makesFive(next) && kind(next) == null;
      lines.toggle(next);
      if (playable) {
        return Long.lowestOneBit(points);
      }
    }
    return 0;
  }

  private List<Point> causes(Point point, Kind kind) {
    List<Point> stones = new ArrayList<>();
    for (Direction direction : DIRECTIONS) {
      long own = lines.own(point, direction);
      long at = LineBits.bit(point, direction);
      long run = LinePatterns.run(own, at);
      long shape =
          switch (kind) {
            case OVERLINE -> Long.bitCount(run) > Variant.FIVE ? run : 0;
            case DOUBLE_FOUR ->
                LinePatterns.stonesJoinedBy(
                    LinePatterns.fivePoints(own, lines.free(point, direction), at), own, at);
            case DOUBLE_THREE ->
                LinePatterns.stonesJoinedBy(playableOpenFourPoint(point, direction), own, at);
          };
      for (long left = shape & ~at; left != 0; left &= left - 1) {
        stones.add(along(point, direction, left));
      }
    }
    Collections.sort(stones);
    return stones;
  }

  /** The point of the lowest of {@code bits}, on the line through {@code point}. */
  private static Point along(Point point, Direction direction, long bits) {
    int from = Long.numberOfTrailingZeros(LineBits.bit(point, direction));
    return point.step(direction, Long.numberOfTrailingZeros(bits) - from);
  }
}

package dev.omok.cli;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Rule;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as the Gomocup protocol has it: "x,y" from 0, and stones that are ours or theirs. */
final class GomocupBoard {
  private static final int MIN_SIZE = 5;
  private static final Pattern PAIR = Pattern.compile("(\\d{1,9})\\s*,\\s*(\\d{1,9})");

  private final Board empty;
  private final Set<Point> ours = new HashSet<>();
  private final Set<Point> theirs = new HashSet<>();

  private GomocupBoard(Board empty) {
    this.empty = empty;
  }

  /** A board of "width,height". */
  static GomocupBoard ofSize(String text) {
    Matcher pair = PAIR.matcher(text);
    int cols = pair.matches() ? Integer.parseInt(pair.group(1)) : 0;
    int rows = pair.matches() ? Integer.parseInt(pair.group(2)) : 0;
    if (Math.min(rows, cols) < MIN_SIZE || Math.max(rows, cols) > Board.MAX_SIZE) {
      throw new IllegalArgumentException("a side is " + MIN_SIZE + " to " + Board.MAX_SIZE);
    }
    return new GomocupBoard(Board.empty(rows, cols));
  }

  static String text(Point point) {
    return (point.col() - 1) + "," + (point.row() - 1);
  }

  GomocupBoard cleared() {
    return new GomocupBoard(empty);
  }

  Point point(String text) {
    Matcher pair = PAIR.matcher(text.strip());
    if (!pair.matches()) {
      throw new IllegalArgumentException("expected x,y but found '" + text + "'");
    }
    Point point =
        new Point(Integer.parseInt(pair.group(2)) + 1, Integer.parseInt(pair.group(1)) + 1);
    if (!empty.contains(point)) {
      throw new IllegalArgumentException(text(point) + " is off the board");
    }
    return point;
  }

  void place(Point point, boolean isOurs) {
    if (ours.contains(point) || theirs.contains(point)) {
      throw new IllegalArgumentException(text(point) + " is taken");
    }
    (isOurs ? ours : theirs).add(point);
  }

  void remove(Point point) {
    if (!ours.remove(point) && !theirs.remove(point)) {
      throw new IllegalArgumentException(text(point) + " has no stone");
    }
  }

  /**
   * The protocol never says who is Black. It is our turn, so we are unless we are a stone short.
   */
  Position ourTurn(Rule rule) {
    Color us = ours.size() < theirs.size() ? Color.WHITE : Color.BLACK;
    Board board = empty;
    for (Point stone : ours) {
      board = board.with(stone, us);
    }
    for (Point stone : theirs) {
      board = board.with(stone, us.opponent());
    }
    return new Position(board, rule, us);
  }
}

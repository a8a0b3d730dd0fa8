package dev.omok.cli;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A board as the Gomocup protocol has it: "x,y" from 0, and stones that are ours or theirs. */
final class GomocupBoard {
  private static final int MIN_SIZE = 5;
  private static final Pattern PAIR = Pattern.compile("(\\d{1,9})\\s*,\\s*(\\d{1,9})");

  private static final Pattern STONE = Pattern.compile("([^,]*+,[^,]*+),\\s*+([12])");

  private final Board empty;

  /** Whether each stone is ours, in the order in which they were placed. */
  private final Map<Point, Boolean> stones = new LinkedHashMap<>();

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

  /** A board of the same size with these stones, each "x,y,1" if ours and "x,y,2" if theirs. */
  GomocupBoard with(List<String> lines) {
    GomocupBoard fresh = cleared();
    for (String line : lines) {
      Matcher stone = STONE.matcher(line);
      if (!stone.matches()) {
        throw new IllegalArgumentException("expected x,y,1 or x,y,2 but found '" + line + "'");
      }
      fresh.place(point(stone.group(1)), stone.group(2).equals("1"));
    }
    return fresh;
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
    if (stones.putIfAbsent(point, isOurs) != null) {
      throw new IllegalArgumentException(text(point) + " is taken");
    }
  }

  void remove(Point point) {
    if (stones.remove(point) == null) {
      throw new IllegalArgumentException(text(point) + " has no stone");
    }
  }

  /**
   * The protocol never says who is Black. It is our turn, so we are unless we are a stone short.
   */
  Position ourTurn(Rule rule) {
    Color us = lead() < 0 ? Color.WHITE : Color.BLACK;
    return new Position(board(us), rule, us);
  }

  /** YXBOARD calls the side to move "1". When the manager then moves, those stones are theirs. */
  void giveTurnToThem() {
    if (lead() < 0 || (lead() == 0 && ourColor() == Color.BLACK)) {
      stones.replaceAll((point, isOurs) -> !isOurs);
    }
  }

  /** Black's forbidden points as Yixin-Board takes them: two digits for x and two for y. */
  String forbidden(Rule rule) {
    return rule.forbiddenPoints(board(ourColor()), Color.BLACK).stream()
        .map(Forbidden::point)
        .map(point -> String.format(Locale.ROOT, "%02d%02d", point.col() - 1, point.row() - 1))
        .collect(Collectors.joining("", "FORBID ", "."));
  }

  /** Whoever's turn it is, Black has more stones, or as many and the first. */
  private Color ourColor() {
    boolean weBegan = stones.values().stream().findFirst().orElse(true);
    return lead() > 0 || (lead() == 0 && weBegan) ? Color.BLACK : Color.WHITE;
  }

  private int lead() {
    return stones.values().stream().mapToInt(isOurs -> isOurs ? 1 : -1).sum();
  }

  private Board board(Color us) {
    Board board = empty;
    for (Map.Entry<Point, Boolean> stone : stones.entrySet()) {
      board = board.with(stone.getKey(), stone.getValue() ? us : us.opponent());
    }
    return board;
  }
}

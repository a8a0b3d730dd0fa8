package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the properties along an SGF tree's main line, and makes a game of them. */
final class SgfGame {
  /** Up to this size, "tt" is a pass and not a point. */
  static final int LARGEST_WITH_TT_PASS = 19;

  /** A coordinate's letter, from 1. */
  static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private final Map<String, Token> facts = new HashMap<>();
  private final List<Placement> setup = new ArrayList<>();
  private final List<Placement> moves = new ArrayList<>();

  /** A stone as written, since the size may come later. Without a colour it clears its point. */
  private record Placement(@Nullable Color color, Token where) {}

  void add(String property, Token value) {
    switch (property) {
      case "B", "W" -> {
        value.checkRoomAfter(moves.size());
        moves.add(new Placement(property.equals("B") ? Color.BLACK : Color.WHITE, value));
      }
      case "AB" -> addSetup(Color.BLACK, value);
      case "AW" -> addSetup(Color.WHITE, value);
      case "AE" -> addSetup(null, value);
      case "SZ", "RU", "PB", "PW", "RE" -> facts.putIfAbsent(property, value);
      default -> {}
    }
  }

  private void addSetup(@Nullable Color color, Token value) {
    if (!moves.isEmpty()) {
      throw value.error(
          Code.BAD_RECORD,
          "Stones are set up after move " + moves.size() + "; set them up before the first.");
    }
    value.checkRoomAfter(setup.size());
    setup.add(new Placement(color, value));
  }

  GameRecord build(Hints hints) {
    int size = size(hints);
    List<Move> played = new ArrayList<>();
    for (Placement move : moves) {
      String text = move.where().text();
      boolean pass = text.isEmpty() || (text.equals("tt") && size <= LARGEST_WITH_TT_PASS);
      played.add(
          new Move(Objects.requireNonNull(move.color()), pass ? null : point(text, move.where())));
    }
    Rule rule = hints.ruleOr(RuleNames.find(fact("RU")));
    return new GameRecord(
        setupBoard(size), rule, played, new Names(fact("PB"), fact("PW")), result(fact("RE")));
  }

  private int size(Hints hints) {
    Token size = facts.get("SZ");
    if (size == null || size.text().isEmpty()) {
      return hints.sizeOr(GameRecord.USUAL_SIZE);
    }
    String side = size.text().replaceFirst("^(\\d+):\\1$", "$1");
    return new Token(side, size.line(), size.column()).asSize();
  }

  private Board setupBoard(int size) {
    int[][] cells = new int[size][size];
    for (Placement stones : setup) {
      // "aa:cc" is a rectangle of points.
      String[] corners = stones.where().text().split(":", 2);
      if (corners[0].isEmpty()) {
        continue;
      }
      Point from = point(corners[0], stones.where());
      Point to = point(corners[corners.length - 1], stones.where());
      if (to.row() > size || to.col() > size || from.row() > to.row() || from.col() > to.col()) {
        throw stones.where().error(Code.BAD_RECORD, stones.where().quoted() + " is off the board.");
      }
      for (int row = from.row(); row <= to.row(); row++) {
        Arrays.fill(
            cells[row - 1],
            from.col() - 1,
            to.col(),
            stones.color() == null ? 0 : stones.color().number());
      }
    }
    return Board.of(cells);
  }

  private static Point point(String text, Token where) {
    if (text.length() != 2 || text.chars().anyMatch(c -> LETTERS.indexOf(c) < 0)) {
      throw where.error(
          Code.BAD_RECORD, where.quoted() + " is not a point; SGF uses two letters, such as hh.");
    }
    return new Point(LETTERS.indexOf(text.charAt(1)) + 1, LETTERS.indexOf(text.charAt(0)) + 1);
  }

  private static @Nullable Result result(String text) {
    String result = text.toUpperCase(Locale.ROOT);
    if (!result.startsWith("B+") && !result.startsWith("W+")) {
      return Set.of("0", "D", "DRAW", "JIGO").contains(result) ? Result.DRAW : null;
    }
    Result.Cause cause =
        result.startsWith("R", 2)
            ? Result.Cause.RESIGNATION
            : result.startsWith("T", 2) ? Result.Cause.TIMEOUT : Result.Cause.UNSTATED;
    return new Result(result.startsWith("B") ? Color.BLACK : Color.WHITE, cause);
  }

  private String fact(String property) {
    Token value = facts.get(property);
    return value == null ? "" : value.text();
  }
}

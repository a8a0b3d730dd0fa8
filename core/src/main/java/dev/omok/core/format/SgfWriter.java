package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes SGF, which has a place for everything in a record. */
final class SgfWriter {
  private static final int MOVES_PER_LINE = 12;

  private SgfWriter() {}

  static String write(GameRecord game, int line) {
    StringBuilder sgf = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]");
    property(sgf, "SZ", String.valueOf(game.size()));
    property(sgf, "RU", RuleNames.title(game.rule()));
    property(sgf, "PB", game.names().black());
    property(sgf, "PW", game.names().white());
    property(sgf, "RE", game.result() == null ? null : result(game.result()));
    for (Color color : Color.values()) {
      List<Point> stones = game.setup().stones(color);
      sgf.append(stones.isEmpty() ? "" : "\nA" + letter(color));
      stones.forEach(stone -> property(sgf, "", coordinates(stone)));
    }
    for (int i = 0; i < game.moves().size(); i++) {
      Move move = game.moves().get(i);
      Point point = move.point();
      if (point != null && !canSpell(point, game.size())) {
        throw Format.SGF.cannotHold("move " + (i + 1) + ", which is off the board", line);
      }
      sgf.append(i % MOVES_PER_LINE == 0 ? "\n;" : ";");
      property(sgf, letter(move.color()), point == null ? "" : coordinates(point));
    }
    return sgf.append(")\n").toString();
  }

  private static boolean canSpell(Point point, int size) {
    return Math.min(point.row(), point.col()) >= 1
        && Math.max(point.row(), point.col()) <= SgfGame.LETTERS.length()
        && !(size <= SgfGame.LARGEST_WITH_TT_PASS && coordinates(point).equals("tt"));
  }

  private static String coordinates(Point point) {
    return "" + SgfGame.LETTERS.charAt(point.col() - 1) + SgfGame.LETTERS.charAt(point.row() - 1);
  }

  private static String result(Result result) {
    if (result.winner() == null) {
      return "0";
    }
    return letter(result.winner())
        + switch (result.cause()) {
          case UNSTATED -> "+";
          case RESIGNATION -> "+R";
          case TIMEOUT -> "+T";
        };
  }

  private static String letter(Color color) {
    return color == Color.BLACK ? "B" : "W";
  }

  private static void property(StringBuilder sgf, String name, @Nullable String value) {
    if (value != null) {
      // SGF asks only for ] and \ to be escaped. With [ too, no name can pose as a CA[...].
      sgf.append(name).append('[').append(value.replaceAll("[\\[\\]\\\\]", "\\\\$0")).append(']');
    }
  }
}

package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How SGF spells points, colours, times and results. */
final class SgfValues {
  /** Up to this size, {@link #TT} is a pass and not a point. */
  static final int LARGEST_WITH_TT_PASS = 19;

  static final Point TT = new Point(20, 20);

  /** The seconds that a move took. SGF itself has a property only for the time that is left. */
  static final String TIME_SPENT = "MT";

  private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");

  /** A coordinate's letter, from 1. */
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private static final Pattern WIN = Pattern.compile("(B|W|BLACK|WHITE)\\s*+(?:\\+\\s*+(.*))?");
  private static final Set<String> DRAWS = Set.of("0", "D", "DRAW", "JIGO", "1/2-1/2");

  private SgfValues() {}

  /** Null unless the text is two letters. */
  static @Nullable Point point(String text) {
    if (text.length() != 2) {
      return null;
    }
    int col = LETTERS.indexOf(text.charAt(0)) + 1;
    int row = LETTERS.indexOf(text.charAt(1)) + 1;
    return Math.min(row, col) == 0 ? null : new Point(row, col);
  }

  /** One point, or a rectangle such as "aa:cc", row by row. None if the text is neither. */
  static List<Point> points(String text) {
    String[] corners = text.split(":", 2);
    Point from = point(corners[0]);
    Point to = point(corners[corners.length - 1]);
    List<Point> points = new ArrayList<>();
    if (from != null && to != null) {
      for (int row = from.row(); row <= to.row(); row++) {
        for (int col = from.col(); col <= to.col(); col++) {
          points.add(new Point(row, col));
        }
      }
    }
    return points;
  }

  static boolean canSpell(Point point, int size) {
    return Math.min(point.row(), point.col()) >= 1
        && Math.max(point.row(), point.col()) <= LETTERS.length()
        && !(size <= LARGEST_WITH_TT_PASS && point.equals(TT));
  }

  static String text(Point point) {
    return "" + LETTERS.charAt(point.col() - 1) + LETTERS.charAt(point.row() - 1);
  }

  static String timeLeft(Color color) {
    return letter(color) + "L";
  }

  /** Null unless the text is a number of seconds. */
  static @Nullable Duration duration(String text) {
    return SECONDS.matcher(text).matches()
        ? Duration.ofMillis(new BigDecimal(text).movePointRight(3).longValue())
        : null;
  }

  static String text(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  static boolean isPass(String move) {
    return move.isEmpty() || move.equalsIgnoreCase("pass");
  }

  static boolean isResignation(String move) {
    return move.equalsIgnoreCase("resign");
  }

  static String letter(Color color) {
    return color == Color.BLACK ? "B" : "W";
  }

  /** The colour of a move's property, or of PL's value. */
  static @Nullable Color color(String text) {
    return switch (text) {
      case "B", "b", "1" -> Color.BLACK;
      case "W", "w", "2" -> Color.WHITE;
      default -> null;
    };
  }

  static @Nullable Result result(String text) {
    String result = text.toUpperCase(Locale.ROOT);
    Matcher win = WIN.matcher(result);
    String how = win.matches() ? Objects.requireNonNullElse(win.group(2), "") : result;
    // Some programs write a draw as "B+Draw", but "B+0" is a score.
    if (DRAWS.contains(result) || how.equals("DRAW")) {
      return Result.DRAW;
    }
    if (!win.matches()) {
      return PgnReader.result(result, Color.BLACK);
    }
    return new Result(result.startsWith("B") ? Color.BLACK : Color.WHITE, cause(how));
  }

  /** Whether a result gives a reason that {@link Result} has no place for, as "B+Foul" does. */
  static boolean saysMore(String text) {
    Result result = result(text);
    return result != null
        && result.winner() != null
        && result.cause() == Result.Cause.UNSTATED
        && text.matches("[BW]\\+.+");
  }

  static String text(Result result) {
    if (result.winner() == null) {
      return "0";
    }
    return letter(result.winner())
        + switch (result.cause()) {
          case UNSTATED -> "+";
          case RESIGNATION -> "+R";
          case TIMEOUT -> "+T";
          case FORFEIT -> "+F";
        };
  }

  private static Result.Cause cause(String how) {
    if (how.equals("R") || how.startsWith("RES")) {
      return Result.Cause.RESIGNATION;
    }
    if (how.equals("T") || how.startsWith("TIME")) {
      return Result.Cause.TIMEOUT;
    }
    return how.equals("F") || how.startsWith("FORFEIT")
        ? Result.Cause.FORFEIT
        : Result.Cause.UNSTATED;
  }
}

package dev.omok.core.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes from a grid's line what is drawn between and around its cells. */
final class Decorations {
  /** The last move, as GNU Go and gym-gomoku mark it: "(X)", "[X]" or "X)". */
  private static final Pattern LAST_MOVE =
      Pattern.compile("\\(([12XxOoBbWw●○])\\)|\\[([12XxOoBbWw●○])]|([XxOo])\\)");

  /** The line from one point to the next. A longer one is part of a frame or a rule. */
  private static final Pattern LINK = Pattern.compile("(?<![─━═])[─━═](?![─━═])");

  private static final Pattern BAR = Pattern.compile("[│┃║]");

  private Decorations() {}

  /** The line with its cells in their columns, unless it has no separators and a last-move mark. */
  static String removed(String line) {
    int brackets = 0;
    boolean boxed = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      brackets += c == '(' || c == ')' || (c >= '[' && "[]{}".indexOf(c) >= 0) ? 1 : 0;
      boxed |= c >= '─' && c <= '║';
    }
    String plain = boxed ? BAR.matcher(LINK.matcher(line).replaceAll(" ")).replaceAll("|") : line;
    return brackets == 1 || brackets == 2 ? withoutLastMove(plain, brackets) : plain;
  }

  /** A line with any other bracket is an array or a title, as is one with few cells. */
  private static String withoutLastMove(String line, int brackets) {
    Matcher mark = LAST_MOVE.matcher(line);
    if (!mark.find() || mark.group().length() - 1 != brackets) {
      return line;
    }
    String before = line.substring(0, mark.start());
    String after = line.substring(mark.end());
    String stone = mark.group().substring(brackets - 1, brackets);
    String spaced = before + " ".repeat(brackets - 1) + stone + " " + after;
    return Stream.of(spaced, before + stone + after)
        .filter(row -> RowShape.isLabelledOrValid(Row.of(row, 1)))
        .findFirst()
        .orElse(line);
  }
}

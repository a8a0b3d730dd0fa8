package dev.omok.core.format;

import dev.omok.core.board.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** How a grid spells its cells, and how a line splits into them. */
final class Cells {
  static final int NOT_A_CELL = -1;

  /** One more than the largest board on one line, which is enough to refuse a longer line. */
  static final int MAX_PER_LINE = Board.MAX_SIZE * Board.MAX_SIZE + 1;

  private static final String EMPTY = "0.+·・_";
  private static final String BLACK = "1Xx●⚫×Bb";
  private static final String WHITE = "2Oo○⚪◯Ww";

  /** Each of these ends a field even if it is empty, as in a spreadsheet or a Markdown table. */
  private static final String DELIMITERS = ",;|";

  /** Quotes, and the selector that follows a stone typed as an emoji. */
  private static final String PADDING = "\"'\uFE0F";

  /** A number as pandas, NumPy and spreadsheets print it: "1.0", "1." or "1.00e+00". */
  private static final Pattern DECIMAL = Pattern.compile("[012](\\.0*+)?([eE]\\+0++)?");

  private Cells() {}

  /** 0 for an empty cell, 1 for black, 2 for white, or {@link #NOT_A_CELL}. */
  static int value(String text) {
    if (text.length() == 1 || DECIMAL.matcher(text).matches()) {
      return value(text.charAt(0));
    }
    return text.isEmpty() ? 0 : NOT_A_CELL;
  }

  static int value(char symbol) {
    if (EMPTY.indexOf(symbol) >= 0 || isJunction(symbol)) {
      return 0;
    }
    return BLACK.indexOf(symbol) >= 0 ? 1 : WHITE.indexOf(symbol) >= 0 ? 2 : NOT_A_CELL;
  }

  /** A box-drawing character in which lines meet: a corner, a T or a cross. */
  static boolean isJunction(int symbol) {
    return (symbol >= '┌' && symbol <= '╋') || (symbol >= '╒' && symbol <= '╰');
  }

  /** The words of a line, with an empty word for each empty field. */
  static List<Token> split(String line, int number) {
    String delimiters = delimiters(line);
    // In a row pasted from a spreadsheet, a tab at either end stands beside a blank cell.
    boolean pasted = line.indexOf(' ') < 0 && line.strip().indexOf('\t') >= 0;
    int textStart = pasted ? line.length() - line.stripLeading().length() : 0;
    int textEnd = pasted ? line.stripTrailing().length() : line.length();
    List<Token> tokens = new ArrayList<>();
    // The bars at the ends of a table's row are its frame.
    boolean filled = line.stripLeading().startsWith("|");
    boolean fieldOpen = false;
    // A board of box-drawing characters has no space after its labels.
    boolean drawn = line.chars().anyMatch(Cells::isJunction);
    int at = 0;
    while (at < line.length() && tokens.size() < MAX_PER_LINE) {
      char c = line.charAt(at);
      if (delimiters.indexOf(c) >= 0 || (c == '\t' && (at < textStart || at >= textEnd))) {
        if (!filled) {
          tokens.add(new Token("", number, at + 1));
        }
        filled = false;
        fieldOpen = c != '|';
        at++;
      } else if (isPadding(c)) {
        at++;
      } else {
        int start = at;
        while (at < line.length()
            && !endsWord(line.charAt(at))
            && !(drawn && Character.isDigit(line.charAt(at)) != Character.isDigit(c))) {
          at++;
        }
        String word = line.substring(start, Math.min(at, start + MAX_PER_LINE));
        tokens.add(new Token(word, number, start + 1));
        filled = true;
      }
    }
    if (fieldOpen && !filled) {
      tokens.add(new Token("", number, line.length() + 1));
    }
    return tokens;
  }

  static boolean isPadding(char c) {
    return Character.isWhitespace(c) || PADDING.indexOf(c) >= 0;
  }

  private static boolean endsWord(char c) {
    return isPadding(c) || DELIMITERS.indexOf(c) >= 0;
  }

  /** Tabs are mere space, except in a row from a spreadsheet that leaves its empty cells blank. */
  private static String delimiters(String line) {
    boolean blankCells =
        line.indexOf('\t') >= 0
            && line.chars().noneMatch(c -> DELIMITERS.indexOf(c) >= 0)
            && Arrays.stream(line.strip().split("\\s+"))
                .skip(1)
                .noneMatch(word -> value(word) == 0);
    return blankCells ? "\t" : DELIMITERS;
  }
}

package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a Python, Java or JSON array, which may run over many lines. Each innermost list is a
 * row, and the end of a list of rows is the end of a board.
 */
final class ArrayLiteral {
  /** A blank cell: an empty string, or the null of JSON or Python. */
  private static final Pattern BLANK = Pattern.compile("\" ?\"|' ?'|null|None");

  private static final String CELL = "(['\"]?[\\d.+_xoXOBW]\\.?0?['\"]?|" + BLANK.pattern() + ")";

  /** A bracket before another, before the line's end or a comment, or before two cells. */
  private static final Pattern OPENING =
      Pattern.compile(
          "[\\[{]\\s*+([\\[{(]|$|//|#|(" + CELL + "([\\s,]++|[]}])){2})" + "|\\(\\s*+\\(");

  private final TextLines lines;
  private final Token opening;
  private String text;
  private int at;
  private int depth;
  private boolean boardEnded;
  private boolean inRow;
  private List<Token> cells = new ArrayList<>();

  private ArrayLiteral(TextLines lines, String text, int at) {
    this.lines = lines;
    this.text = text;
    this.at = at;
    this.opening = new Token("", lines.number(), at + 1);
  }

  /** The array that starts in the line just read, if one does. */
  static @Nullable ArrayLiteral startingIn(String line, TextLines lines) {
    if (line.indexOf('[') < 0 && line.indexOf('{') < 0 && line.indexOf('(') < 0) {
      return null;
    }
    Matcher opening = OPENING.matcher(line);
    return opening.find() ? new ArrayLiteral(lines, line, opening.start()) : null;
  }

  /** Whether a list of rows has closed since the last row. */
  boolean boardEnded() {
    return boardEnded;
  }

  /** The next row, or null once the array has closed and its last line is over. */
  @Nullable Row next() {
    while (at < text.length() || (depth > 0 && nextLine())) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if ("[{(".indexOf(c) >= 0) {
        at++;
        depth++;
        inRow = true;
        cells = new ArrayList<>();
      } else if ("]})".indexOf(c) >= 0) {
        at++;
        Row row = close();
        if (row != null) {
          return row;
        }
      } else if (c == '#' || text.startsWith("//", at)) {
        at = text.length();
      } else if (!readBlank()) {
        if (isSeparator(c)) {
          at++;
        } else {
          readWord();
        }
      }
    }
    return null;
  }

  private @Nullable Row close() {
    boolean wasRow = inRow;
    inRow = false;
    depth = Math.max(0, depth - 1);
    if (!wasRow || cells.isEmpty()) {
      boardEnded |= !wasRow;
      return null;
    }
    Row row = Row.of(cells, cells.get(0).line());
    row.gap = boardEnded ? Row.NEW_BOARD : 0;
    boardEnded = false;
    return row;
  }

  /** Moves past a blank cell, if one starts here. After a cell, a quote is only its end. */
  private boolean readBlank() {
    boolean starts =
        inRow
            && at < text.length()
            && "\"'nN".indexOf(text.charAt(at)) >= 0
            && (at == 0 || ",;[{( \t".indexOf(text.charAt(at - 1)) >= 0);
    if (!starts || cells.size() == Cells.MAX_PER_LINE) {
      return false;
    }
    Matcher blank = BLANK.matcher(text).region(at, text.length());
    if (!blank.lookingAt()) {
      return false;
    }
    cells.add(new Token("", lines.number(), at + 1));
    at = blank.end();
    return true;
  }

  private void readWord() {
    int start = at;
    while (at < text.length()
        && !isSeparator(text.charAt(at))
        && "[]{}()".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    if (inRow && cells.size() < Cells.MAX_PER_LINE) {
      String word = text.substring(start, Math.min(at, start + Cells.MAX_PER_LINE));
      cells.add(new Token(word, lines.number(), start + 1));
    }
  }

  private boolean nextLine() {
    String line = lines.next();
    if (line == null) {
      depth = 0;
      throw opening.error(
          Code.AMBIGUOUS, "This bracket is never closed; the array may be cut off.");
    }
    text = Plain.text(line);
    at = 0;
    return true;
  }

  private static boolean isSeparator(char c) {
    return c == ',' || c == ';' || Cells.isPadding(c);
  }
}

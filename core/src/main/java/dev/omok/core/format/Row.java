package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of a grid, or an innermost list of an array literal. It may still have its labels. */
final class Row {
  /** The {@link #gap} of a row that follows a title, or that starts a new array. */
  static final int NEW_BOARD = Integer.MAX_VALUE;

  private static final long NOT_CLEAN = -1;

  final int line;

  /** How many blank lines lie above this row, or {@link #NEW_BOARD}. */
  int gap;

  private final String text;

  /** The stones of a row of 0, 1 and 2 with single spaces, which never needs splitting. */
  private long clean = NOT_CLEAN;

  private @Nullable List<Token> tokens;

  /** The words before any were dropped, and the index among them of the first that is kept. */
  private @Nullable List<Token> uncut;

  private int offset;
  private Margins.@Nullable Blanks blanks;

  private Row(String text, int line) {
    this.text = text;
    this.line = line;
  }

  static Row of(String text, int line) {
    Row row = new Row(text.stripTrailing(), line);
    row.clean = cleanBits(row.text);
    return row.isClean() ? row : of(Cells.split(text, line), line);
  }

  static Row of(List<Token> tokens, int line) {
    Row row = new Row("", line);
    row.tokens = tokens;
    return row;
  }

  boolean isClean() {
    return clean != NOT_CLEAN;
  }

  List<Token> tokens() {
    if (tokens == null) {
      tokens = Cells.split(text, line);
    }
    return tokens;
  }

  Stream<String> words() {
    return tokens().stream().map(Token::text);
  }

  /** Keeps the words in {@code from..to}, which may reach out to some that were dropped before. */
  void keep(int from, int to) {
    if (from != 0 || to != tokens().size()) {
      uncut = uncut();
      tokens = uncut.subList(offset + from, offset + to);
      offset += from;
      clean = NOT_CLEAN;
      blanks = null;
    }
  }

  List<Token> uncut() {
    return uncut == null ? tokens() : uncut;
  }

  boolean isCut() {
    return uncut != null;
  }

  int offset() {
    return offset;
  }

  /** It is kept, because a row is asked again for every board that it waits behind. */
  Margins.Blanks blanks() {
    if (blanks == null) {
      blanks = Margins.Blanks.of(this);
    }
    return blanks;
  }

  /** Whether the row is one word, whose characters are then its cells. */
  boolean isUnseparated() {
    return !isClean() && tokens().size() == 1 && !tokens().get(0).text().isEmpty();
  }

  List<Token> cells() {
    if (!isUnseparated()) {
      return tokens();
    }
    Token word = tokens().get(0);
    return IntStream.range(0, word.text().length())
        .mapToObj(i -> new Token(word.text().substring(i, i + 1), word.line(), word.column() + i))
        .toList();
  }

  int width() {
    if (isClean()) {
      return (text.length() + 1) / 2;
    }
    return isUnseparated() ? tokens().get(0).text().length() : tokens().size();
  }

  boolean isValid() {
    return isClean()
        || cells().stream().allMatch(cell -> Cells.value(cell.text()) != Cells.NOT_A_CELL);
  }

  /** The stones as {@link Board#bits(int)} lays them out, if this can be a board's nth row. */
  long bits(int nth, int boardWidth) {
    if (isClean() && width() == boardWidth) {
      return clean;
    }
    List<Token> cells = cells();
    long bits = 0;
    for (int col = 0; col < cells.size(); col++) {
      int value = Cells.value(cells.get(col).text());
      if (value == Cells.NOT_A_CELL) {
        throw cells
            .get(col)
            .error(
                Code.BAD_CELL,
                "Cell "
                    + (col + 1)
                    + " of row "
                    + nth
                    + " is "
                    + cells.get(col).quoted()
                    + "; use 0, 1 and 2, or . X and O.");
      }
      bits |= stone(value) << col;
    }
    if (cells.size() != boardWidth) {
      String has = cells.size() == 1 ? " has 1 cell" : " has " + cells.size() + " cells";
      throw errorAt(
          boardWidth,
          Code.RAGGED_ROW,
          "Row " + nth + has + ", but the board is " + boardWidth + " wide.");
    }
    return bits;
  }

  /** An error at a cell (from 0), or just past the row's end if it has no such cell. */
  FormatException errorAt(int index, Code code, String detail) {
    List<Token> cells = cells();
    if (index < cells.size()) {
      return cells.get(index).error(code, detail);
    }
    Token last = cells.isEmpty() ? new Token("", line, 1) : cells.get(cells.size() - 1);
    return new FormatException(code, detail, last.line(), last.column() + last.text().length());
  }

  private static long cleanBits(String text) {
    int cells = (text.length() + 1) / 2;
    if (text.length() % 2 == 0 || cells < GameRecord.MIN_SIZE || cells > Board.MAX_SIZE) {
      return NOT_CLEAN;
    }
    long bits = 0;
    for (int col = 0; col < cells; col++) {
      int value = text.charAt(2 * col) - '0';
      if (value < 0 || value > 2 || (col > 0 && text.charAt(2 * col - 1) != ' ')) {
        return NOT_CLEAN;
      }
      bits |= stone(value) << col;
    }
    return bits;
  }

  private static long stone(int value) {
    return (value & 1L) | ((long) (value >> 1) << Board.WHITE_SHIFT);
  }
}

package dev.omok.core.format;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a line of a grid file is. A line that is mostly cells is a row even if one of them is wrong,
 * so that a slip in the first row is reported, and not skipped as a title.
 */
enum LineKind {
  ROW,
  /** A row of symbols that are not cells, if it fits its neighbours; otherwise a title. */
  DOUBTFUL,
  /** A blank line, a ruled line or a comment, which may stand inside a board. */
  SPACE,
  /** A title, a Markdown fence or column labels, which stand between boards. */
  TEXT;

  private static final Pattern RULED = Pattern.compile("(?=.*(--|==|──|━━|══))[-=+|:\\s─-╰]*");
  private static final Pattern DIMENSIONS =
      Pattern.compile("\\s*([5-9]|[12]\\d)\\s*[xX×*]\\s*([5-9]|[12]\\d)[\\s,;]*");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d*)?[.):]?|[a-zA-Z][.):]");

  private static final Pattern COMMENT = Pattern.compile("[\\s,;|\"']*+(#|//)");

  /** A line with words in it is a row only with this many cells for each word. */
  private static final int CELLS_PER_WORD = 3;

  static LineKind of(String line, Row row) {
    if (row.isClean()) {
      return ROW;
    }
    List<String> words = row.tokens().stream().map(Token::text).filter(w -> !w.isEmpty()).toList();
    if (words.isEmpty()) {
      return row.width() >= GameRecord.MIN_SIZE ? ROW : SPACE;
    }
    if (RULED.matcher(line).matches()) {
      return SPACE;
    }
    if (Labels.isHeader(words) || DIMENSIONS.matcher(line).matches()) {
      return TEXT;
    }
    int cells = words.stream().mapToInt(LineKind::cellsIn).sum();
    long prose = words.stream().filter(LineKind::isProse).count();
    if (cells >= CELLS_PER_WORD * prose && !RowShape.isUnderline(row)) {
      return ROW;
    }
    return RowShape.isRepetitive(row) ? DOUBTFUL : ofNote(line);
  }

  /** What a line is that is no row: a comment or a title. */
  static LineKind ofNote(String line) {
    return COMMENT.matcher(line).lookingAt() ? SPACE : TEXT;
  }

  /** One for a cell; the length of a row without separators; otherwise none. */
  private static int cellsIn(String word) {
    if (Cells.value(word) != Cells.NOT_A_CELL) {
      return 1;
    }
    return word.length() >= GameRecord.MIN_SIZE && isMostlyCells(word) ? word.length() : 0;
  }

  private static boolean isProse(String word) {
    if (word.length() == 1) {
      return word.charAt(0) > '~' && Character.isLetter(word.charAt(0));
    }
    return cellsIn(word) == 0 && !isMostlyCells(word) && !NUMBER.matcher(word).matches();
  }

  /** At most one character in five is wrong. A date has more, or has its two dashes. */
  private static boolean isMostlyCells(String word) {
    // No board mixes these pairs of alphabets, but "Bobby" and "2020_01_02" do.
    long wrong =
        word.chars().filter(c -> Cells.value((char) c) == Cells.NOT_A_CELL).count()
            + Math.min(count(word, "BbWw"), count(word, "XxOo"))
            + Math.min(count(word, "_"), count(word, "0"));
    return wrong <= 1 ? 5 * wrong <= word.length() : 5 * wrong < word.length();
  }

  private static long count(String word, String symbols) {
    return word.chars().filter(c -> symbols.indexOf(c) >= 0).count();
  }
}

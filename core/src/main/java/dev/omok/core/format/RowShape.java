package dev.omok.core.format;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a row whose cells are not known from a title, so that it is reported and not skipped. A
 * title has many different words or letters, whereas a row repeats a few and is as wide as its
 * neighbours.
 */
final class RowShape {
  /** An empty point and two colours. */
  private static final int SYMBOLS = 3;

  /** One on each side. */
  private static final int MAX_LABELS = 2;

  private static final Pattern LABEL = Pattern.compile("\\d{1,2}[.):]?|[a-zA-Z][.):]");
  private static final Pattern COLOUR = Pattern.compile("(?i)black|white");
  private static final Pattern NAME_OR_DATE = Pattern.compile("[A-Z][a-z]++|\\d{4}(\\D\\d\\d?){2}");

  private RowShape() {}

  /** Whether the row is five cells or more, and nothing else but labels. */
  static boolean isLabelledOrValid(Row row) {
    String word = unseparatedWord(row);
    if (word != null) {
      return !isUnderline(row)
          && word.chars().allMatch(c -> Cells.value((char) c) != Cells.NOT_A_CELL);
    }
    List<String> others = row.words().filter(cell -> !isCell(cell)).toList();
    return row.width() - others.size() >= GameRecord.MIN_SIZE
        && others.size() <= MAX_LABELS
        && others.stream().allMatch(LABEL.asMatchPredicate());
  }

  /** A run of underscores is a ruled line, unless it lies beside rows that use them too. */
  static boolean isUnderline(Row row) {
    return row.isUnseparated() && row.tokens().get(0).text().chars().allMatch(c -> c == '_');
  }

  /** Whether a line that is not mostly cells repeats a few symbols, as a row does. */
  static boolean isRepetitive(Row row) {
    String word = unseparatedWord(row);
    if (word != null) {
      long strange =
          word.chars().filter(c -> Cells.value((char) c) == Cells.NOT_A_CELL).distinct().count();
      boolean rule = word.chars().distinct().count() == 1 && !word.matches("\\p{Alnum}++");
      return isUnderline(row)
          || (!rule && strange < SYMBOLS && !NAME_OR_DATE.matcher(word).matches());
    }
    List<String> filled = row.words().filter(cell -> !cell.isEmpty()).toList();
    List<String> strange =
        filled.stream().filter(cell -> !isCell(cell) && !LABEL.matcher(cell).matches()).toList();
    // A sheet pads its titles with blank cells, so a sparse row must have only symbols or colours.
    boolean symbols =
        strange.stream().allMatch(cell -> cell.length() == 1 || COLOUR.matcher(cell).matches());
    boolean legend = strange.contains("=") || strange.contains(":");
    long distinct = strange.stream().distinct().count();
    return row.width() >= GameRecord.MIN_SIZE
        && !legend
        && distinct > 0
        && distinct <= SYMBOLS
        && (symbols
            || (filled.size() >= GameRecord.MIN_SIZE && SYMBOLS * distinct <= filled.size()));
  }

  /** Whether a repetitive line could belong to the same board as its neighbour. */
  static boolean fits(Row line, Row neighbour) {
    String word = unseparatedWord(line);
    String other = unseparatedWord(neighbour);
    if (word == null || other == null) {
      return word == null && other == null && line.width() == neighbour.width();
    }
    return word.length() == other.length() && (!isUnderline(line) || other.contains("_"));
  }

  /** The cells of a row without separators, apart from its labels; null for any other line. */
  private static @Nullable String unseparatedWord(Row row) {
    if (row.isClean() || row.tokens().size() > MAX_LABELS + 1) {
      return null;
    }
    List<String> words =
        row.words().filter(word -> word.length() > 1 && !LABEL.matcher(word).matches()).toList();
    return words.size() == 1 && words.get(0).length() >= GameRecord.MIN_SIZE ? words.get(0) : null;
  }

  private static boolean isCell(String word) {
    return Cells.value(word) != Cells.NOT_A_CELL;
  }
}

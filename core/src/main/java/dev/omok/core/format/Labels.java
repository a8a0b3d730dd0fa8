package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The numbers or letters along a board's edges. */
final class Labels {
  /** The fewest labels that cannot be mistaken for cells: 0, 1, 2 could be, but not with a 3. */
  private static final int MIN_RUN = 4;

  /** Letters are given values far from any number, with "a" here. */
  private static final int LETTER_A = 101;

  private static final int LETTER_H = LETTER_A + 'h' - 'a';
  private static final int LETTER_J = LETTER_A + 'j' - 'a';
  private static final int NONE = -100;
  private static final Pattern LABEL = Pattern.compile("(\\d{1,2}|[a-zA-Z])[.):]?");

  private Labels() {}

  /** Whether the words are column labels, perhaps after a corner cell. */
  static boolean isHeader(List<String> words) {
    if (words.size() < GameRecord.MIN_SIZE) {
      return false;
    }
    for (int i = 2; i < words.size(); i++) {
      int before = value(words.get(i - 1));
      int here = value(words.get(i));
      // Where there is room for one digit only, 9 is followed by 0.
      if (!follows(before, here, 1) && !(before == 9 && here == 0)) {
        return false;
      }
    }
    return true;
  }

  /** How many of the first rows make a labelled board; none if they have no labels. */
  static int extent(List<Row> rows) {
    Side side = side(rows);
    if (side == null) {
      return 0;
    }
    int count = MIN_RUN;
    while (count < rows.size()
        && side.label(rows.get(count)) != side.label(rows.get(0))
        && (rows.get(count).gap == 0 || side.continues(rows, count))) {
      count++;
    }
    return count;
  }

  /** Takes the labels off a labelled board's rows, on one side or both. */
  static void strip(List<Row> rows) {
    Side side = Objects.requireNonNull(side(rows));
    for (int i = MIN_RUN; i < rows.size(); i++) {
      if (!side.continues(rows, i)) {
        throw rows.get(i)
            .errorAt(
                side == Side.LEFT ? 0 : rows.get(i).width() - 1,
                Code.AMBIGUOUS,
                "The row labels break off here; a row or its label may be missing.");
      }
    }
    boolean both =
        rows.stream()
            .allMatch(
                row -> row.tokens().size() > 2 && Side.LEFT.label(row) == Side.RIGHT.label(row));
    for (Row row : rows) {
      int size = row.tokens().size();
      row.keep(side == Side.LEFT ? 1 : 0, side == Side.RIGHT || both ? size - 1 : size);
    }
  }

  private static @Nullable Side side(List<Row> rows) {
    if (rows.size() < MIN_RUN || (rows.get(0).isClean() && rows.get(MIN_RUN - 1).isClean())) {
      return null;
    }
    for (Side side : Side.values()) {
      if (IntStream.range(1, MIN_RUN).allMatch(i -> side.continues(rows, i))) {
        return side;
      }
    }
    return null;
  }

  /** Go boards skip the letter i. */
  private static boolean follows(int before, int here, int step) {
    boolean skipsI = Math.min(before, here) == LETTER_H && Math.max(before, here) == LETTER_J;
    return here - before == (skipsI ? 2 * step : step);
  }

  private static int value(String word) {
    Matcher label = LABEL.matcher(word);
    if (!label.matches()) {
      return NONE;
    }
    char first = Character.toLowerCase(word.charAt(0));
    return first >= 'a' ? LETTER_A + first - 'a' : Integer.parseInt(label.group(1));
  }

  private enum Side {
    LEFT,
    RIGHT;

    int label(Row row) {
      List<Token> words = row.tokens();
      return words.size() < 2 ? NONE : value(words.get(this == LEFT ? 0 : words.size() - 1).text());
    }

    /** Whether a row's label goes on counting the way that the first two do. */
    boolean continues(List<Row> rows, int index) {
      int step = label(rows.get(1)) > label(rows.get(0)) ? 1 : -1;
      return follows(label(rows.get(index - 1)), label(rows.get(index)), step);
    }
  }
}

package dev.omok.core.format;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells a spreadsheet's empty cells from its margins. In a sheet that writes its zeros out, empty
 * rows and the empty fields at the ends of rows are not part of the board. In any other they are 0.
 */
final class Margins {
  private Margins() {}

  /** Removes any margins, and returns how many empty rows that took from the end. */
  static int trim(List<Row> rows) {
    if (rows.stream().noneMatch(Margins::hasEmptyField)
        || rows.stream().noneMatch(Margins::spellsZero)
        || rows.stream().anyMatch(Margins::hasHole)) {
      return 0;
    }
    int blank = 0;
    for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
      Row row = each.next();
      if (firstFilled(row) == row.tokens().size()) {
        each.remove();
        blank++;
      } else {
        row.keep(firstFilled(row), endOfFilled(row));
        row.gap = Math.max(row.gap, blank);
        blank = 0;
      }
    }
    return blank;
  }

  static boolean isAllEmpty(Row row) {
    return !row.isClean() && firstFilled(row) == row.tokens().size();
  }

  private static boolean hasEmptyField(Row row) {
    return !row.isClean() && row.tokens().stream().anyMatch(word -> word.text().isEmpty());
  }

  /** The first word does not count, since a row's label may be 0. */
  private static boolean spellsZero(Row row) {
    return row.cells().stream()
        .skip(1)
        .anyMatch(word -> !word.text().isEmpty() && Cells.value(word.text()) == 0);
  }

  private static boolean hasHole(Row row) {
    return IntStream.range(firstFilled(row), endOfFilled(row))
        .anyMatch(i -> row.tokens().get(i).text().isEmpty());
  }

  private static int firstFilled(Row row) {
    return (int) row.tokens().stream().takeWhile(word -> word.text().isEmpty()).count();
  }

  private static int endOfFilled(Row row) {
    int end = row.tokens().size();
    while (end > 0 && row.tokens().get(end - 1).text().isEmpty()) {
      end--;
    }
    return end;
  }
}

package dev.omok.core.format;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells a spreadsheet's empty cells from its margins. In a sheet that writes its zeros out, empty
 * rows and the empty columns beside the board are not part of it. In any other they are 0.
 */
final class Margins {
  /**
   * Where a row's empty fields are.
   *
   * @param first the index of the first filled field, or the count of fields if none is
   * @param end the index after the last filled field
   * @param hole whether one between those is empty
   * @param zero whether the row writes an empty cell out
   */
  record Blanks(int first, int end, int fields, boolean hole, boolean zero) {
    static Blanks of(Row row) {
      List<String> words = row.words().toList();
      int first = (int) words.stream().takeWhile(String::isEmpty).count();
      int end = words.size();
      while (end > first && words.get(end - 1).isEmpty()) {
        end--;
      }
      // The first cell does not count, since a row's label may be 0.
      boolean zero =
          row.cells().stream()
              .skip(1)
              .anyMatch(cell -> !cell.text().isEmpty() && Cells.value(cell.text()) == 0);
      return new Blanks(first, end, words.size(), words.subList(first, end).contains(""), zero);
    }

    boolean any() {
      return hole || first > 0 || end < fields;
    }
  }

  private Margins() {}

  /** Removes any margins, and returns how many empty rows that took from the end. */
  static int trim(List<Row> rows) {
    if (rows.stream().noneMatch(row -> !row.isClean() && row.blanks().any())
        || rows.stream().noneMatch(row -> row.blanks().zero())
        || rows.stream().anyMatch(row -> row.blanks().hole())) {
      return 0;
    }
    int blank = 0;
    for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
      Row row = each.next();
      if (isAllEmpty(row)) {
        each.remove();
        blank++;
      } else {
        row.keep(row.blanks().first(), row.blanks().end());
        row.gap = Math.max(row.gap, blank);
        blank = 0;
      }
    }
    return blank;
  }

  /**
   * Gives a board's rows back the blank cells of its first and last columns, which {@link #trim}
   * took for margins. A row with fewer fields than the others has lost a cell, and stays short.
   *
   * @param width the width of most rows
   * @return the board's width
   */
  static int restoreEdges(List<Row> board, int width) {
    Row usual = board.stream().filter(row -> row.width() == width).findFirst().orElse(null);
    if (usual == null || usual.isUnseparated() || board.stream().noneMatch(Row::isCut)) {
      return width;
    }
    int from = board.stream().mapToInt(Row::offset).min().orElseThrow();
    int to = board.stream().mapToInt(row -> row.offset() + row.tokens().size()).max().orElseThrow();
    int fields = usual.uncut().size();
    if (to - from != board.size() || board.stream().anyMatch(row -> row.uncut().size() != fields)) {
      from = usual.offset();
      to = from + width;
    }
    for (Row row : board) {
      if (row.uncut().size() == fields && hasOnlyBlanksAround(row, from, to)) {
        row.keep(from - row.offset(), to - row.offset());
      }
    }
    return to - from;
  }

  static boolean isAllEmpty(Row row) {
    return !row.isClean() && row.blanks().first() == row.blanks().fields();
  }

  private static boolean hasOnlyBlanksAround(Row row, int from, int to) {
    int end = row.offset() + row.tokens().size();
    return from <= row.offset()
        && end <= to
        && IntStream.concat(IntStream.range(from, row.offset()), IntStream.range(end, to))
            .allMatch(i -> row.uncut().get(i).text().isEmpty());
  }
}

package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads boards as people bring them, by deciding which rows belong together. */
final class GridReader implements EntryReader {
  /** Enough rows to refuse a board that is too tall as a whole, before any part is judged. */
  private static final int LOOKAHEAD = 4 * Board.MAX_SIZE;

  private final Rows rows;
  private final Hints hints;
  private final List<Row> window = new ArrayList<>();

  /** The side of the squares that are being cut from a run of rows without gaps, or 0. */
  private int stackedSide;

  private int firstWidth;
  private int boards;
  private boolean ended;

  GridReader(TextLines lines, Hints hints) {
    this.rows = new Rows(lines);
    this.hints = hints;
  }

  @Override
  public @Nullable Entry next() {
    if (ended) {
      return null;
    }
    fillWindow();
    if (window.isEmpty()) {
      ended = true;
      checkEnd();
      return null;
    }
    boards++;
    return takeBoard();
  }

  private void fillWindow() {
    int blank = 0;
    while (rows.peek() != null && hasRoom()) {
      for (Row row = rows.peek(); row != null && hasRoom(); row = rows.peek()) {
        row.gap = Math.max(row.gap, blank);
        blank = 0;
        window.add(row);
        rows.advance();
      }
      blank = Margins.trim(window);
    }
  }

  private boolean hasRoom() {
    Row next = rows.peek();
    return window.isEmpty()
        || (window.size() < LOOKAHEAD && next != null && next.gap != Row.NEW_BOARD);
  }

  private Entry takeBoard() {
    int labelled = Labels.extent(window);
    if (labelled > 0) {
      List<Row> board = take(labelled);
      Labels.strip(board);
      return build(board, usualWidth(board));
    }
    int run = runLength();
    int width = stackedSide > 0 ? stackedSide : usualWidth(window.subList(0, run));
    if (width > Board.MAX_SIZE
        || (run == 1
            && width == GameRecord.MIN_SIZE * GameRecord.MIN_SIZE
            && !isSquareDespiteGaps(width))) {
      return takeFromOneLine(run);
    }
    if (stackedSide > 0 || isStack(run, width)) {
      return takeFromStack(run, width);
    }
    List<Row> board = take(run < width && isSquareDespiteGaps(width) ? width : run);
    if (board.size() > width
        && board.get(0).gap == Row.NEW_BOARD
        && Margins.isAllEmpty(board.get(0))) {
      throw board
          .get(0)
          .errorAt(
              0,
              Code.AMBIGUOUS,
              "This empty row may be the board's first, or a space under the title."
                  + " Remove the title and its space, or write 0 in the empty cells.");
    }
    return build(board, width);
  }

  /** The rows up to the first gap. In double-spaced text, that is the first wider gap. */
  private int runLength() {
    boolean spaced = window.size() > 2 && window.get(1).gap == window.get(2).gap;
    int spacing = spaced ? window.get(1).gap : 0;
    int run = 1;
    while (run < window.size() && window.get(run).gap <= spacing) {
      run++;
    }
    return run;
  }

  private boolean isSquareDespiteGaps(int side) {
    return side <= window.size()
        && (side == window.size() || window.get(side).gap > 0)
        && window.stream().limit(side).filter(row -> row.width() != side).count() <= 1;
  }

  private boolean isStack(int run, int side) {
    boolean counted = boards == 1 && run > side && run == side * statedCount();
    return side >= GameRecord.MIN_SIZE && (run > Board.MAX_SIZE || counted);
  }

  private Entry takeFromStack(int run, int side) {
    if (run < LOOKAHEAD && run % side != 0) {
      stackedSide = 0;
      throw take(run)
          .get(0)
          .errorAt(
              0,
              Code.AMBIGUOUS,
              "These "
                  + run
                  + " rows are too many for one board of up to "
                  + Board.MAX_SIZE
                  + ", and do not divide into boards of "
                  + side
                  + ". Put a blank line between boards.");
    }
    stackedSide = run > side ? side : 0;
    return build(take(side), side);
  }

  private Entry takeFromOneLine(int run) {
    Row row = window.get(0);
    int side = (int) Math.sqrt(row.width());
    if (side < GameRecord.MIN_SIZE || side * side != row.width()) {
      // The rows of one oversized board share an error.
      take((int) window.stream().limit(run).takeWhile(r -> r.width() == row.width()).count());
      String cells = row.width() < Cells.MAX_PER_LINE ? "" + row.width() : "too many";
      throw row.errorAt(
          Board.MAX_SIZE,
          Code.BAD_SIZE,
          "This line has "
              + cells
              + " cells. A row has up to "
              + Board.MAX_SIZE
              + ", and a whole board on one line must be square.");
    }
    List<Token> cells = take(1).get(0).cells();
    return build(
        IntStream.range(0, side)
            .mapToObj(i -> Row.of(cells.subList(i * side, (i + 1) * side), row.line))
            .toList(),
        side);
  }

  private List<Row> take(int count) {
    List<Row> taken = List.copyOf(window.subList(0, count));
    window.subList(0, count).clear();
    FormatException failure = rows.failure();
    if (failure != null && window.isEmpty() && rows.peek() == null) {
      // The rest of this board may lie beyond the failure.
      ended = true;
      throw failure;
    }
    return taken;
  }

  private Entry build(List<Row> board, int usualWidth) {
    int width = Margins.restoreEdges(board, usualWidth);
    firstWidth = boards == 1 ? width : firstWidth;
    if (board.size() > Board.MAX_SIZE || width > Board.MAX_SIZE) {
      throw board
          .get(width > Board.MAX_SIZE ? 0 : Board.MAX_SIZE)
          .errorAt(0, Code.BAD_SIZE, "A board has up to " + Board.MAX_SIZE + " rows and columns.");
    }
    return CellGrid.position(board, width, hints, null, board.get(0).line);
  }

  /** The width of most rows, so that the odd row is the one blamed. */
  private static int usualWidth(List<Row> rows) {
    int[] seen = new int[Cells.MAX_PER_LINE + 2];
    int usual = rows.get(0).width();
    for (Row row : rows) {
      usual = ++seen[row.width()] > seen[usual] ? row.width() : usual;
    }
    return usual;
  }

  private int statedCount() {
    Token count = rows.count();
    return count != null && count.text().matches("\\d+") ? Integer.parseInt(count.text()) : 0;
  }

  private void checkEnd() {
    FormatException failure = rows.failure();
    if (failure != null) {
      throw failure;
    }
    Token count = rows.count();
    int stated = statedCount();
    if (count != null && stated > 0 && stated != boards && stated != firstWidth) {
      throw count.error(
          Code.AMBIGUOUS,
          "The number "
              + stated
              + " is neither the count of the boards below, which is "
              + boards
              + ", nor their size. Correct or remove it.");
    }
  }
}

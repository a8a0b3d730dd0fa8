package dev.omok.core.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a grid file, each with the gap above it. Titles and counts are left out. */
final class Rows {
  private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,7}[.):]?");

  /** The widest spacing between a board's rows that programs print. */
  private static final int MAX_SPACING = 2;

  private final TextLines lines;
  private final Deque<Row> scanned = new ArrayDeque<>();
  private @Nullable ArrayLiteral array;
  private @Nullable Row ready;
  private @Nullable Row previous;
  private @Nullable Row lastScanned;
  private @Nullable Token count;
  private @Nullable FormatException failure;
  private boolean numbered;
  private int gap;

  Rows(TextLines lines) {
    this.lines = lines;
  }

  /** The next row, which stays the next until {@link #advance()}. Null after the last. */
  @Nullable Row peek() {
    while (ready == null) {
      Row row = scanned.isEmpty() ? scan() : scanned.remove();
      if (row == null) {
        return null;
      }
      Row below = mayBeHeading(row) ? scan() : null;
      if (below != null) {
        scanned.add(below);
      }
      if (below != null && isHeading(row, below)) {
        List<Token> numbers = filled(row);
        count = !numbered && previous == null && numbers.size() == 1 ? numbers.get(0) : null;
        numbered = true;
        below.gap = Row.NEW_BOARD;
      } else {
        ready = row;
      }
    }
    return ready;
  }

  void advance() {
    previous = ready;
    ready = null;
  }

  /** The number above the first board, unless other boards have numbers too. */
  @Nullable Token count() {
    return count;
  }

  /** What cut the input short, if anything did. */
  @Nullable FormatException failure() {
    return failure;
  }

  /** A heading is a count, a board's number, or its size as one or two numbers. */
  private boolean mayBeHeading(Row row) {
    if (row.isClean() || (previous != null && row.gap == 0 && !numbered)) {
      return false;
    }
    List<Token> words = filled(row);
    boolean sheetRow = words.size() < row.tokens().size() && previous != null;
    return !sheetRow
        && (words.size() == 1 || words.size() == 2)
        && words.stream().allMatch(word -> NUMBER.matcher(word.text()).matches());
  }

  private boolean isHeading(Row row, Row below) {
    List<Token> words = filled(row);
    if (words.size() < row.tokens().size()) {
      // A sheet pads its count with empty fields, but so does a row with one stone.
      return words.size() == 1
          && below.tokens().stream().noneMatch(word -> word.text().isEmpty())
          && row.tokens().get(0).equals(words.get(0))
          && below.tokens().stream().anyMatch(word -> word.text().equals("0"));
    }
    if (words.size() == 2) {
      String width = String.valueOf(below.width());
      return below.width() > 2 && words.stream().anyMatch(word -> word.text().equals(width));
    }
    return !areAlike(row, below) && !(previous != null && row.gap == 0 && areAlike(row, previous));
  }

  /** Whether a number could as well be a row without separators, like its neighbour. */
  private static boolean areAlike(Row number, Row neighbour) {
    int difference = Math.abs(number.width() - neighbour.width());
    return neighbour.isUnseparated()
        && (number.width() > 2 ? difference <= 1 : difference == 0 && neighbour.isValid());
  }

  private static List<Token> filled(Row row) {
    return row.tokens().stream().filter(word -> !word.text().isEmpty()).toList();
  }

  private @Nullable Row scan() {
    try {
      Row row = failure == null ? scanLines() : null;
      if (row != null) {
        row.gap = Math.max(row.gap, gap);
        gap = 0;
        lastScanned = row;
      }
      return row;
    } catch (FormatException e) {
      failure = e;
      return null;
    }
  }

  private @Nullable Row scanLines() {
    while (true) {
      if (array != null) {
        Row row = array.next();
        if (row != null) {
          return row;
        }
        gap = array.boardEnded() ? Row.NEW_BOARD : gap;
      }
      array = null;
      String raw = lines.next();
      if (raw == null) {
        return null;
      }
      String line = Decorations.removed(Plain.text(raw));
      array = ArrayLiteral.startingIn(line, lines);
      if (array == null) {
        Row row = Row.of(line, lines.number());
        LineKind kind = LineKind.of(line, row);
        if (kind == LineKind.DOUBTFUL) {
          kind = fitsAbove(row) || fitsBelow(row) ? LineKind.ROW : LineKind.ofNote(line);
        }
        if (kind == LineKind.ROW) {
          return row;
        }
        gap = kind == LineKind.TEXT || gap == Row.NEW_BOARD ? Row.NEW_BOARD : gap + 1;
      }
    }
  }

  private boolean fitsAbove(Row row) {
    return lastScanned != null && gap <= MAX_SPACING && RowShape.fits(row, lastScanned);
  }

  private boolean fitsBelow(Row row) {
    for (int blank = 0; blank <= MAX_SPACING; blank++) {
      String raw = lines.peek(blank);
      String line = raw == null ? "" : Decorations.removed(Plain.text(raw));
      Row below = Row.of(line, lines.number() + blank + 1);
      LineKind kind = LineKind.of(line, below);
      if (kind != LineKind.SPACE) {
        return kind != LineKind.TEXT && RowShape.fits(row, below);
      }
    }
    return false;
  }
}

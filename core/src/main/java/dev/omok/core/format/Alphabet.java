package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one board spells its empty points and each colour. A cell that is spelt another way is a
 * slip, such as the letter O for a zero, and would add or remove a stone if it were read.
 */
final class Alphabet {
  /** The symbols that may stand for one another. Of two that are as common, the first is right. */
  private enum Style {
    DIGIT("012"),
    LETTER("XxOo×"),
    INITIAL("BbWw"),
    DISC("●⚫○⚪◯"),
    DOT(".·・"),
    PLUS("+"),
    UNDERSCORE("_"),
    BOX("┼╂┿╋╪╫╬");

    private final String symbols;

    Style(String symbols) {
      this.symbols = symbols;
    }

    /** Null for a blank cell and for a drawn edge, which go with any alphabet. */
    static @Nullable Style of(Token cell) {
      for (Style style : STYLES) {
        if (!cell.text().isEmpty() && style.symbols.indexOf(cell.text().charAt(0)) >= 0) {
          return style;
        }
      }
      return null;
    }
  }

  private static final Style[] STYLES = Style.values();
  private static final int EMPTY = 0;
  private static final int BLACK = 1;
  private static final int WHITE = 2;

  private final List<List<Token>> cells;

  /** For empty, black and white: how many cells have each style. */
  private final int[][] counts = new int[3][STYLES.length];

  private final @Nullable Style[] usual = new Style[3];

  /** The cells must all be known ones, in rows of equal length. */
  Alphabet(List<List<Token>> cells) {
    this.cells = cells;
    for (int row = 0; row < cells.size(); row++) {
      for (int col = 0; col < cells.get(row).size(); col++) {
        Token cell = cells.get(row).get(col);
        Style style = Style.of(cell);
        if (style != null) {
          counts[Cells.value(cell.text())][style.ordinal()]++;
        }
      }
    }
    Arrays.setAll(usual, this::commonest);
    if (usual[BLACK] == Style.DIGIT || (usual[BLACK] == null && usual[EMPTY] == Style.DIGIT)) {
      usual[WHITE] = Style.DIGIT;
    } else if (usual[WHITE] == Style.DIGIT) {
      usual[BLACK] = Style.DIGIT;
    }
  }

  /** Refuses the first cell that does not belong. */
  void check() {
    for (int row = 0; row < cells.size(); row++) {
      for (int col = 0; col < cells.get(row).size(); col++) {
        Token cell = cells.get(row).get(col);
        Style style = Style.of(cell);
        int value = Cells.value(cell.text());
        if (style != null
            && style != usual[value]
            && !(value == EMPTY && isStar(style, row, col))) {
          throw cell.error(
              Code.BAD_CELL,
              "Cell "
                  + (col + 1)
                  + " of row "
                  + (row + 1)
                  + " is "
                  + cell.quoted()
                  + ", which does not go with the rest of this board's symbols: "
                  + String.join(" ", usualSymbols())
                  + ". It may be a slip.");
        }
      }
    }
  }

  /** Whether the stones are X and O, of which either may be Black. */
  boolean isNoughtsAndCrosses() {
    return usual[BLACK] == Style.LETTER || (usual[BLACK] == null && usual[WHITE] == Style.LETTER);
  }

  /**
   * Star points lie on the third or fourth line or in the middle. A zero is none, and among zeros
   * neither is a symbol that stands alone.
   */
  private boolean isStar(Style style, int row, int col) {
    return style != Style.DIGIT
        && (usual[EMPTY] != Style.DIGIT
            || (style == Style.PLUS && counts[EMPTY][style.ordinal()] > 1))
        && isStarLine(row, cells.size())
        && isStarLine(col, cells.get(row).size());
  }

  private static boolean isStarLine(int index, int lines) {
    int fromEdge = Math.min(index, lines - 1 - index);
    return fromEdge == 2 || fromEdge == 3 || fromEdge == (lines - 1) / 2;
  }

  private @Nullable Style commonest(int value) {
    Style commonest = null;
    for (Style style : STYLES) {
      if (counts[value][style.ordinal()]
          > (commonest == null ? 0 : counts[value][commonest.ordinal()])) {
        commonest = style;
      }
    }
    return commonest;
  }

  private List<String> usualSymbols() {
    return cells.stream()
        .flatMap(List::stream)
        .filter(cell -> Style.of(cell) != null && Style.of(cell) == usual[Cells.value(cell.text())])
        .map(cell -> cell.text().substring(0, 1))
        .distinct()
        .sorted()
        .toList();
  }
}

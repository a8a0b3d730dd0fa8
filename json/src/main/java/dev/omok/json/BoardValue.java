package dev.omok.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.omok.core.board.Board;
import dev.omok.core.format.CellGrid;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Provenance;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the value of "board": rows of cells, or a grid's text as one string or a string a row. Rows
 * of plain numbers, which nearly all batches have, are read straight into bits.
 */
final class BoardValue {
  /** A board that waits for its rule, which may be a later member. */
  interface Unjudged {
    Entry.Position under(Hints hints, @Nullable Rule stated);
  }

  private static final Map<String, String> WORDS = Map.of("black", "B", "white", "W", "empty", "");

  private final JsonParser json;
  private final JsonPlaces places;
  private final long[] bits = new long[Board.MAX_SIZE];

  /** The cells, once one of them has turned out to be no number. */
  private @Nullable CellGrid spelt;

  BoardValue(JsonPlaces places) {
    this.json = places.json();
    this.places = places;
  }

  Unjudged read() throws IOException {
    if (json.nextToken() == JsonToken.VALUE_STRING) {
      return text(json.getText(), places.line(), places.column());
    }
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw notRows();
    }
    return json.nextToken() == JsonToken.VALUE_STRING ? textRows() : cellRows();
  }

  private Unjudged textRows() throws IOException {
    int line = places.line();
    int column = places.column();
    List<String> rows = new ArrayList<>();
    for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
      if (json.currentToken() != JsonToken.VALUE_STRING) {
        throw notRows();
      }
      checkRoom(rows.size());
      rows.add(json.getText());
    }
    return text(String.join("\n", rows), line, column);
  }

  /** An error inside a string is placed at the string's start, and its detail names the cell. */
  private Unjudged text(String grid, int line, int column) {
    return (hints, stated) -> {
      try {
        Entry.Position read =
            Entries.only(Entries.all(grid, hints.withRule(hints.ruleOr(stated))).iterator())
                .asPosition();
        Provenance.Origin rule =
            Entry.Position.of(read.board(), hints, stated, line).provenance().rule();
        return new Entry.Position(
            read.board(),
            read.rule(),
            places.firstLine(),
            new Provenance(rule, read.provenance().size(), read.provenance().warnings()));
      } catch (FormatException e) {
        throw new FormatException(e.code(), e.detail(), line, column);
      }
    };
  }

  private Unjudged cellRows() throws IOException {
    int count = 0;
    int width = 0;
    for (; json.currentToken() != JsonToken.END_ARRAY; json.nextToken()) {
      int cells = row(count++, width);
      if (count > 1 && cells != width) {
        String has = cells == 1 ? " has 1 cell" : " has " + cells + " cells";
        throw places.error(
            Code.RAGGED_ROW, "Row " + count + has + ", but row 1 has " + width + ".");
      }
      if (cells == 0) {
        break;
      }
      width = cells;
    }
    if (width == 0) {
      throw places.error(Code.EMPTY, "The board has no cells.");
    }
    CellGrid grid = spelt;
    Board board = Board.ofBits(bits, count, width);
    return (hints, stated) ->
        grid == null
            ? Entry.Position.of(board, hints, stated, places.firstLine())
            : grid.position(hints, stated, places.firstLine());
  }

  /** Reads one row, and gives its length. */
  private int row(int row, int width) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw notRows();
    }
    checkRoom(row);
    int col = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; col++) {
      checkRoom(col);
      int number = number();
      if (number >= 0 && spelt == null) {
        bits[row] |= number == 0 ? 0 : 1L << (col + (number - 1) * Board.WHITE_SHIFT);
      } else {
        spelt = spelt == null ? numbersBefore(row, col, width) : spelt;
        String cell = number >= 0 ? String.valueOf(number) : symbol(row, col);
        spelt.add(row, cell, places.line(), places.column());
      }
    }
    return col;
  }

  /** The cells so far. Their own places were not kept, so they take the current one. */
  private CellGrid numbersBefore(int row, int col, int width) {
    CellGrid grid = new CellGrid();
    for (int r = 0; r <= row; r++) {
      for (int c = 0; c < (r < row ? width : col); c++) {
        long number = ((bits[r] >>> c) & 1) + 2 * ((bits[r] >>> (c + Board.WHITE_SHIFT)) & 1);
        grid.add(r, String.valueOf(number), places.line(), places.column());
      }
    }
    return grid;
  }

  /** The cell's number if it is 0, 1 or 2, or else -1. NumPy writes 1 as 1.0. */
  private int number() throws IOException {
    boolean whole =
        json.currentToken() == JsonToken.VALUE_NUMBER_INT
            ? json.getTextLength() == 1
            : json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                && json.getText().matches("\\d\\.0+");
    return whole && json.getIntValue() <= 2 ? json.getIntValue() : -1;
  }

  private String symbol(int row, int col) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_NULL) {
      return "";
    }
    if (json.currentToken() == JsonToken.VALUE_STRING) {
      return WORDS.getOrDefault(json.getText().toLowerCase(Locale.ROOT), json.getText());
    }
    throw places.error(
        Code.BAD_CELL,
        "Cell "
            + (col + 1)
            + " of row "
            + (row + 1)
            + " is "
            + FormatException.quote(json.getText())
            + "; use the numbers 0, 1 and 2.");
  }

  private void checkRoom(int index) {
    if (index == Board.MAX_SIZE) {
      throw places.error(
          Code.BAD_SIZE, "A board has up to " + Board.MAX_SIZE + " rows and columns.");
    }
  }

  private FormatException notRows() {
    return places.error(Code.BAD_JSON, "A board is an array of rows, " + BoardObject.EXAMPLE + ".");
  }
}

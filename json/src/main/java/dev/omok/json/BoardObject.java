package dev.omok.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.omok.core.board.Board;
import dev.omok.core.board.Named;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Plain;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads one {@code {"board": [[0,1,2]], "rule": "renju"}}. Other members are passed over. */
final class BoardObject {
  /** A board needs three levels; the rest is for the caller's own members. */
  private static final int MAX_DEPTH = 32;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  /** The part of a Jackson message that is about Jackson. */
  private static final Pattern PARSER_TALK =
      Pattern.compile(
          "(?s)( \\(start marker| \\(for | \\(not recognized|: enable `| \\(consider).*");

  private static final String EXAMPLE = "such as {\"board\": [[0,1,2],[0,1,2]]}";

  private final JsonParser json;
  private final int firstLine;

  private BoardObject(JsonParser json, int firstLine) {
    this.json = json;
    this.firstLine = firstLine;
  }

  /** The object's own rule outranks {@code usual}. */
  static Entry read(String text, int firstLine, Rule usual) {
    try (JsonParser json = FACTORY.createParser(text)) {
      BoardObject reader = new BoardObject(json, firstLine);
      try {
        return reader.position(usual);
      } catch (JsonProcessingException e) {
        throw reader.broken(e);
      }
    } catch (FormatException e) {
      return new Entry.Unreadable(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Entry position(Rule usual) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw error(Code.BAD_JSON, "Give each board as an object of its own, " + EXAMPLE + ".");
    }
    Board board = null;
    Rule rule = usual;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      switch (json.currentName().strip().toLowerCase(Locale.ROOT)) {
        case "board" -> board = board();
        case "rule" -> rule = json.nextToken() == JsonToken.VALUE_NULL ? usual : rule();
        // Passing over this slip would give a verdict under the wrong rule.
        case "rules" -> throw error(Code.BAD_JSON, "The member is called \"rule\".");
        default -> {
          json.nextToken();
          json.skipChildren();
        }
      }
    }
    if (board == null) {
      throw error(Code.NO_BOARD, "The object needs a \"board\", " + EXAMPLE + ".");
    }
    if (json.nextToken() != null) {
      throw error(Code.BAD_JSON, "More follows the object; put each board on a line of its own.");
    }
    return new Entry.Position(board, rule, firstLine);
  }

  private Rule rule() throws IOException {
    String name = json.getText();
    return Named.find(Rule.class, name)
        .orElseThrow(
            () ->
                error(
                    Code.UNKNOWN_RULE,
                    "There is no rule "
                        + FormatException.quote(name)
                        + "; use one of "
                        + Named.ids(Rule.class)
                        + "."));
  }

  private Board board() throws IOException {
    if (json.nextToken() != JsonToken.START_ARRAY) {
      throw notRows();
    }
    long[] rows = new long[Board.MAX_SIZE];
    int count = 0;
    int width = 0;
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int cells = row(rows, count++);
      if (count > 1 && cells != width) {
        throw error(
            Code.RAGGED_ROW,
            "Row "
                + count
                + " has "
                + cells
                + (cells == 1 ? " cell" : " cells")
                + ", but row 1 has "
                + width
                + ".");
      }
      width = cells;
    }
    if (width == 0) {
      throw error(Code.EMPTY, "The board has no cells.");
    }
    return Board.ofBits(rows, count, width);
  }

  /** Fills in one row, and gives its length. */
  private int row(long[] rows, int row) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw notRows();
    }
    checkRoom(row);
    int col = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; col++) {
      checkRoom(col);
      int cell = cell();
      if (cell < 0 || cell > 2) {
        String shown = json.currentToken() == JsonToken.VALUE_STRING ? "the string " : "";
        throw error(
            Code.BAD_CELL,
            "Cell "
                + (col + 1)
                + " of row "
                + (row + 1)
                + " is "
                + shown
                + FormatException.quote(json.getText())
                + "; use the numbers 0, 1 and 2.");
      }
      rows[row] |= cell == 0 ? 0 : 1L << (col + (cell - 1) * Board.WHITE_SHIFT);
    }
    return col;
  }

  /** The cell's number, or -1. NumPy writes 1 as 1.0. */
  private int cell() throws IOException {
    boolean whole =
        json.currentToken() == JsonToken.VALUE_NUMBER_INT
            ? json.getTextLength() == 1
            : json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                && json.getText().matches("\\d\\.0+");
    return whole ? json.getIntValue() : -1;
  }

  private void checkRoom(int index) {
    if (index == Board.MAX_SIZE) {
      throw error(Code.BAD_SIZE, "A board has up to " + Board.MAX_SIZE + " rows and columns.");
    }
  }

  private FormatException notRows() {
    return error(Code.BAD_JSON, "A board is an array of rows, " + EXAMPLE + ".");
  }

  private FormatException broken(JsonProcessingException e) {
    JsonLocation place = Objects.requireNonNullElse(e.getLocation(), json.currentLocation());
    if (e instanceof StreamConstraintsException) {
      return error(
          Code.OVER_LIMIT,
          "The JSON nests more than " + MAX_DEPTH + " deep, or has an endless name or number.",
          place);
    }
    String cause =
        e instanceof JsonEOFException
            ? "it ends before its brackets are closed"
            : Plain.visible(PARSER_TALK.matcher(e.getOriginalMessage()).replaceAll(""));
    return error(Code.BAD_JSON, "This is not valid JSON: " + cause + ".", place);
  }

  private FormatException error(Code code, String detail) {
    return error(code, detail, json.currentTokenLocation());
  }

  private FormatException error(Code code, String detail, JsonLocation place) {
    return new FormatException(
        code,
        detail,
        firstLine + Math.max(0, place.getLineNr() - 1),
        Math.max(1, place.getColumnNr()));
  }
}

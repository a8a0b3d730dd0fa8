package dev.omok.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;

/** Places the tokens of one object in the input that it was cut from. */
record JsonPlaces(JsonParser json, int firstLine) {
  int line() {
    return line(json.currentTokenLocation());
  }

  int column() {
    return column(json.currentTokenLocation());
  }

  /** An error at the current token. */
  FormatException error(Code code, String detail) {
    return error(code, detail, json.currentTokenLocation());
  }

  FormatException error(Code code, String detail, JsonLocation place) {
    return new FormatException(code, detail, line(place), column(place));
  }

  private int line(JsonLocation place) {
    return firstLine + Math.max(0, place.getLineNr() - 1);
  }

  private static int column(JsonLocation place) {
    return Math.max(1, place.getColumnNr());
  }
}

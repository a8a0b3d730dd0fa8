package dev.omok.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Plain;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HexFormat;

/** The fields of one line of {@code --json} output. */
@FunctionalInterface
interface JsonLine {
  JsonFactory FACTORY = new JsonFactory();

  void writeTo(JsonGenerator json) throws IOException;

  /**
   * An object with these fields, and with the place where the board or game that they are about
   * starts.
   */
  static String of(String file, Entry entry, JsonLine fields) {
    return of(
        json -> {
          json.writeStringField("file", file);
          fields.writeTo(json);
          json.writeNumberField("startLine", entry.line());
        });
  }

  /** The object with these fields, and a line end. */
  static String of(JsonLine fields) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return withInvisiblesEscaped(line.toString()) + "\n";
  }

  /** JSON lets a string hold some characters as they are that would act on a terminal. */
  private static String withInvisiblesEscaped(String json) {
    if (json.chars().allMatch(c -> c <= '~')) {
      return json;
    }
    StringBuilder escaped = new StringBuilder();
    for (int c : json.codePoints().toArray()) {
      for (char unit : Character.toChars(c)) {
        escaped.append(Plain.isInvisible(c) ? "\\u" + HexFormat.of().toHexDigits(unit) : "" + unit);
      }
    }
    return escaped.toString();
  }
}

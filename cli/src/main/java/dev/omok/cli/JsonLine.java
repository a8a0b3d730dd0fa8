package dev.omok.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** The fields of one line of {@code --json} output. */
@FunctionalInterface
interface JsonLine {
  JsonFactory FACTORY = new JsonFactory();

  void writeTo(JsonGenerator json) throws IOException;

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
    return line.append('\n').toString();
  }
}

package dev.omok.server.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.omok.core.board.Named;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes JSON field by field, which needs no reflection and so works in a native image. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  /** Something that writes itself to a generator. */
  @FunctionalInterface
  public interface Content {
    void writeTo(JsonGenerator json) throws IOException;
  }

  /** The UTF-8 of one whole value. */
  public static byte[] value(Content value) {
    ByteArrayBuilder bytes = new ByteArrayBuilder();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      value.writeTo(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The UTF-8 of an object with these fields. */
  public static byte[] object(Content fields) {
    return value(
        json -> {
          json.writeStartObject();
          fields.writeTo(json);
          json.writeEndObject();
        });
  }

  /** The UTF-8 of a socket message. */
  public static byte[] message(String type, Content fields) {
    return object(
        json -> {
          json.writeStringField("type", type);
          fields.writeTo(json);
        });
  }

  /** A 200 whose body is an object with these fields. */
  public static Response ok(Content fields) {
    return response(200, object(fields));
  }

  public static Response response(int status, byte[] body) {
    return Response.status(status).type("application/json").entity(body).build();
  }

  /** Writes a field that holds an object with these fields, or null. */
  public static void objectField(JsonGenerator json, String name, @Nullable Content fields)
      throws IOException {
    if (fields == null) {
      json.writeNullField(name);
      return;
    }
    json.writeObjectFieldStart(name);
    fields.writeTo(json);
    json.writeEndObject();
  }

  /** Writes a field that holds an object for each item. */
  public static <T> void arrayField(
      JsonGenerator json, String name, Collection<T> items, Function<T, Content> fields)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.apply(item).writeTo(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Writes a field that holds a whole number, or null. */
  public static void numberField(JsonGenerator json, String name, @Nullable Number value)
      throws IOException {
    if (value == null) {
      json.writeNullField(name);
    } else {
      json.writeNumberField(name, value.longValue());
    }
  }

  /** Writes a field that holds a constant's id, or null. */
  public static void idField(JsonGenerator json, String name, @Nullable Named value)
      throws IOException {
    json.writeStringField(name, value == null ? null : value.id());
  }
}

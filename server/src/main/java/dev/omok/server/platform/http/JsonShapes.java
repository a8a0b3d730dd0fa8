package dev.omok.server.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.omok.core.board.Line;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Forbidden;
import dev.omok.json.CoreJson;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** How Jackson reads and writes constants, instants and core's values. */
final class JsonShapes extends SimpleModule {
  private static final long serialVersionUID = 1;

  private interface Shape<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }

  JsonShapes() {
    addSerializer(Instant.class, ToStringSerializer.instance);
    add(Named.class, (json, constant) -> json.writeString(constant.id()));
    add(Point.class, CoreJson::point);
    add(Line.class, CoreJson::line);
    add(Forbidden.class, CoreJson::forbidden);
    add(JsonBytes.class, (json, written) -> json.writeRawValue(new String(written.utf8(), UTF_8)));
    add(
        Json.Members.class,
        (json, members) -> {
          json.writeStartObject();
          members.writeTo(json);
          json.writeEndObject();
        });
    add(
        Json.Elements.class,
        (json, elements) -> {
          json.writeStartArray();
          elements.writeTo(json);
          json.writeEndArray();
        });
    setDeserializers(
        new SimpleDeserializers() {
          @Override
          public JsonDeserializer<?> findEnumDeserializer(
              Class<?> type, DeserializationConfig config, BeanDescription description) {
            return new ById(type);
          }
        });
  }

  private <T> void add(Class<T> type, Shape<T> shape) {
    addSerializer(
        type,
        new JsonSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator json, SerializerProvider provider)
              throws IOException {
            shape.write(json, value);
          }
        });
  }

  private static final class ById extends JsonDeserializer<Object> {
    private final Class<?> type;

    ById(Class<?> type) {
      this.type = type;
    }

    @Override
    @SuppressWarnings({"unchecked", "rawtypes"}) // Every enum in a request is Named.
    public Object deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      Optional<?> found =
          parser.hasToken(JsonToken.VALUE_STRING)
              ? Named.find((Class) type, parser.getText())
              : Optional.empty();
      return found.orElseThrow(() -> MismatchedInputException.from(parser, type, "No such id"));
    }
  }
}

package dev.omok.server.platform.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads text, flags, numbers and constants with no coercion, and says what a wrong one must be. */
final class StrictValues extends SimpleDeserializers {
  private static final long serialVersionUID = 1;

  StrictValues() {
    Stream.of(String.class, Boolean.class, Integer.class).forEach(this::addStrict);
  }

  @SuppressWarnings("unchecked") // Reader gives the type that it is asked for.
  private <T> void addStrict(Class<T> type) {
    addDeserializer(type, (JsonDeserializer<T>) new Reader(type, "", null));
  }

  @Override
  public JsonDeserializer<?> findEnumDeserializer(
      Class<?> type, DeserializationConfig config, BeanDescription description) {
    return new Reader(type, "", null);
  }

  private static final class Reader extends JsonDeserializer<Object>
      implements ContextualDeserializer {
    private final Class<?> type;
    private final String name;
    private final @Nullable Range range;

    Reader(Class<?> type, String name, @Nullable Range range) {
      this.type = type;
      this.name = name;
      this.range = range;
    }

    @Override
    public Reader createContextual(DeserializationContext context, @Nullable BeanProperty field) {
      return field == null
          ? this
          : new Reader(type, field.getName(), field.getAnnotation(Range.class));
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      if (type == Boolean.class) {
        require(parser.currentToken().isBoolean(), "true or false");
        return parser.getBooleanValue();
      }
      if (type == Integer.class) {
        return number(parser);
      }
      require(parser.hasToken(JsonToken.VALUE_STRING), "text");
      return type == String.class ? parser.getText() : constant(parser.getText());
    }

    private int number(JsonParser parser) throws IOException {
      boolean whole =
          parser.hasToken(JsonToken.VALUE_NUMBER_INT)
              && parser.getNumberType() == JsonParser.NumberType.INT;
      if (range == null) {
        require(whole, "a whole number");
      } else if (!whole
          || parser.getIntValue() < range.min()
          || parser.getIntValue() > range.max()) {
        throw JsonBody.wrong(name, "a whole number from " + range.min() + " to " + range.max());
      }
      return parser.getIntValue();
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Every enum in a request is Named.
    private Object constant(String id) {
      return JsonBody.choice(name, id, (Class) type);
    }

    private void require(boolean valid, String wanted) {
      if (!valid) {
        throw JsonBody.wrong(name, wanted);
      }
    }
  }
}

package dev.omok.server.platform.http;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.omok.core.board.Line;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Forbidden;
import dev.omok.json.CoreJson;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON. Nulls and empty optionals are written as null, constants as their ids,
 * and core's values as the command line writes them.
 */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModules(new Jdk8Module(), coreValues())
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  /** Members that write themselves, for the shapes that are shared with the command line. */
  @FunctionalInterface
  public interface Members {
    void writeTo(JsonGenerator json) throws IOException;
  }

  /** A list whose elements are read as they are written, so that memory never holds all of them. */
  @FunctionalInterface
  public interface Elements {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private interface Shape<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }

  @RegisterForReflection
  record Message(String type, @JsonUnwrapped @Nullable Record body) {}

  /** The UTF-8 of a record, or of an object with some {@link Members}. */
  public static byte[] bytes(Object value) {
    WholeAnswer answer = new WholeAnswer();
    try {
      write(answer, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return answer.bytes();
  }

  /** The same, onto a stream, which stays open. */
  public static void write(OutputStream out, Object value) throws IOException {
    try {
      MAPPER.writeValue(out, value);
    } catch (JsonMappingException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw e;
    }
  }

  /** The UTF-8 of a socket message: its type, and then the body's members. */
  public static byte[] message(String type, @Nullable Record body) {
    return bytes(new Message(type, body));
  }

  public static Response ok(Record body) {
    return response(200, body).build();
  }

  public static Response ok(Members members) {
    return response(200, members).build();
  }

  /** A 204, for a result that there is nothing to say about. */
  public static Response done(@Nullable Object unused) {
    return Response.noContent().build();
  }

  public static Response.ResponseBuilder response(int status, Object body) {
    return Response.status(status).type("application/json").entity(bytes(body));
  }

  /** Fails a test on a JVM where the native image would fail. */
  static boolean isRegistered(Class<?> type) {
    return type.isAnnotationPresent(RegisterForReflection.class)
        || (type.isMemberClass() && isRegistered(type.getEnclosingClass()));
  }

  private static SimpleModule coreValues() {
    SimpleModule module = new SimpleModule();
    add(module, Named.class, (json, constant) -> json.writeString(constant.id()));
    add(module, Point.class, CoreJson::point);
    add(module, Line.class, CoreJson::line);
    add(module, Forbidden.class, CoreJson::forbidden);
    add(
        module,
        Members.class,
        (json, members) -> {
          json.writeStartObject();
          members.writeTo(json);
          json.writeEndObject();
        });
    add(
        module,
        Elements.class,
        (json, elements) -> {
          json.writeStartArray();
          elements.writeTo(json);
          json.writeEndArray();
        });
    return module
        .addSerializer(Instant.class, ToStringSerializer.instance)
        .setSerializerModifier(
            new BeanSerializerModifier() {
              @Override
              public JsonSerializer<?> modifySerializer(
                  SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
                assert !bean.getBeanClass().isRecord()
                        || !serializer.getClass().getSimpleName().equals("BeanSerializer")
                        || isRegistered(bean.getBeanClass())
                    : bean.getBeanClass() + " needs @RegisterForReflection";
                return serializer;
              }
            });
  }

  private static <T> void add(SimpleModule module, Class<T> type, Shape<T> shape) {
    module.addSerializer(
        type,
        new JsonSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator json, SerializerProvider provider)
              throws IOException {
            shape.write(json, value);
          }
        });
  }
}

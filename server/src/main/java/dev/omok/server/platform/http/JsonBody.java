package dev.omok.server.platform.http;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.omok.core.board.Named;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a client's JSON object into a record, or throws a problem that names the wrong field. A
 * component is required unless it is an {@link Optional}, and a null counts as absent. An unknown
 * field is refused, so that a misspelt setting is not silently ignored.
 */
public final class JsonBody {
  private static final ObjectMapper MAPPER = mapper();
  private static final Map<Class<?>, List<Method>> ACCESSORS = new ConcurrentHashMap<>();

  /** Jackson's advice to programmers, which follows the cause in its messages. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile("(?s)(: was expecting| \\(start marker|: enable `| \\(of type| \\(for ).*");

  private JsonBody() {}

  /** Reads an object in UTF-8, -16 or -32. No bytes read as an object with no fields. */
  public static JsonNode parse(byte[] bytes) {
    try {
      JsonNode node = MAPPER.readTree(bytes);
      if (!node.isObject() && !node.isMissingNode()) {
        throw new Problem(400, "bad-json", "Send a JSON object, in { }.").at(1, 1);
      }
      return node.isObject() ? node : MAPPER.createObjectNode();
    } catch (JsonProcessingException e) {
      String cause = PARSER_ADVICE.matcher(e.getOriginalMessage()).replaceFirst("");
      JsonLocation place = e.getLocation();
      Problem problem = new Problem(400, "bad-json", "This is not valid JSON: " + cause + ".");
      throw place == null ? problem : problem.at(place.getLineNr(), place.getColumnNr());
    } catch (IOException e) {
      throw new Problem(400, "bad-json", "This is not text. Send JSON in UTF-8.").at(1, 1);
    }
  }

  public static <T extends Record> T read(JsonNode object, Class<T> type) {
    try {
      T body = MAPPER.treeToValue(object, type);
      checkComplete(body);
      return body;
    } catch (UnrecognizedPropertyException e) {
      throw Problem.badRequest(
          "\"%s\" is not a field here. The fields are: %s."
              .formatted(e.getPropertyName(), fields(e.getReferringClass())));
    } catch (MismatchedInputException e) {
      throw wrong(lastField(e), e.getTargetType().isRecord() ? "an object" : "a list");
    } catch (JsonProcessingException | ReflectiveOperationException e) {
      throw e.getCause() instanceof Problem problem ? problem : new IllegalStateException(e);
    }
  }

  /** The constant that a field or a query parameter names. */
  public static <E extends Enum<E> & Named> E choice(String name, String id, Class<E> type) {
    return Named.find(type, id).orElseThrow(() -> wrong(name, "one of: " + Named.ids(type)));
  }

  public static Problem missing(String name) {
    return Problem.badRequest("\"" + name + "\" is missing.");
  }

  public static Problem wrong(String name, String wanted) {
    return Problem.badRequest("\"" + name + "\" must be " + wanted + ".");
  }

  /** Not left to Jackson, which would report a misspelt field as the right one missing. */
  private static void checkComplete(Object value) throws ReflectiveOperationException {
    if (value instanceof Optional<?> optional && optional.isPresent()) {
      checkComplete(optional.get());
    } else if (value instanceof List<?> list) {
      for (Object item : list) {
        checkComplete(
            Optional.ofNullable(item)
                .orElseThrow(() -> Problem.badRequest("A list may not hold null.")));
      }
    } else if (value instanceof Record) {

      for (Method field : ACCESSORS.computeIfAbsent(value.getClass(), JsonBody::accessors)) {
        Object member = field.invoke(value);
        checkComplete(Optional.ofNullable(member).orElseThrow(() -> missing(field.getName())));
      }
    }
  }

  private static List<Method> accessors(Class<?> type) {
    List<Method> all =
        Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    all.forEach(accessor -> accessor.setAccessible(true));
    return all;
  }

  private static String fields(Class<?> type) {
    return Stream.of(type.getRecordComponents())
        .map(RecordComponent::getName)
        .collect(Collectors.joining(", "));
  }

  private static String lastField(JsonMappingException e) {
    return e.getPath().stream()
        .map(JsonMappingException.Reference::getFieldName)
        .filter(Objects::nonNull)
        .reduce("", (outer, inner) -> inner);
  }

  private static ObjectMapper mapper() {
    SimpleModule strict = new SimpleModule();
    strict.setDeserializers(new StrictValues());
    return JsonMapper.builder()
        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .addModules(new Jdk8Module(), strict)
        .build();
  }
}

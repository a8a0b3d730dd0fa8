package dev.omok.server.http;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.omok.core.board.Named;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * A JSON object from a client. Each getter checks its field and names it in a problem if it is
 * wrong. A null field counts as absent.
 */
public final class Fields {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  /** Jackson's advice to programmers, which follows the cause in its messages. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile("(?s)(: was expecting| \\(start marker|: enable `| \\(of type| \\(for ).*");

  private final JsonNode node;

  private Fields(JsonNode node) {
    this.node = node;
  }

  /** Reads an object in UTF-8, -16 or -32. No bytes read as an object with no fields. */
  public static Fields parse(byte[] bytes) {
    try {
      JsonNode node = MAPPER.readTree(bytes);
      if (!node.isObject() && !node.isMissingNode()) {
        throw new Problem(400, "bad-json", "Send a JSON object, in { }.").at(1, 1);
      }
      return new Fields(node);
    } catch (JsonProcessingException e) {
      String cause = PARSER_ADVICE.matcher(e.getOriginalMessage()).replaceFirst("");
      JsonLocation place = e.getLocation();
      Problem problem = new Problem(400, "bad-json", "This is not valid JSON: " + cause + ".");
      throw place == null ? problem : problem.at(place.getLineNr(), place.getColumnNr());
    } catch (IOException e) {
      throw new Problem(400, "bad-json", "This is not text. Send JSON in UTF-8.").at(1, 1);
    }
  }

  /** Refuses any other field, so that a misspelt setting is not silently ignored. */
  public Fields only(String... names) {
    List<String> known = List.of(names);
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      if (!known.contains(field.getKey())) {
        throw Problem.badRequest(
            "\"%s\" is not a field here. The fields are: %s."
                .formatted(field.getKey(), String.join(", ", known)));
      }
    }
    return this;
  }

  public Optional<String> text(String name) {
    return field(name, JsonNode::isTextual, () -> "text").map(JsonNode::textValue);
  }

  public Optional<Boolean> flag(String name) {
    return field(name, JsonNode::isBoolean, () -> "true or false").map(JsonNode::booleanValue);
  }

  public Optional<Integer> number(String name) {
    return field(name, JsonNode::isInt, () -> "a whole number").map(JsonNode::intValue);
  }

  /** A number to repeat in an answer. Anything else in the field counts as absent. */
  public Optional<Integer> numberIfAny(String name) {
    return Optional.of(node.path(name)).filter(JsonNode::isInt).map(JsonNode::intValue);
  }

  public Optional<Integer> number(String name, int min, int max) {
    return field(
            name,
            value -> value.isInt() && value.intValue() >= min && value.intValue() <= max,
            () -> "a whole number from " + min + " to " + max)
        .map(JsonNode::intValue);
  }

  public <E extends Enum<E> & Named> Optional<E> choice(String name, Class<E> type) {
    return text(name).map(id -> choice(name, id, type));
  }

  /** The constant that a field or a query parameter names. */
  public static <E extends Enum<E> & Named> E choice(String name, String id, Class<E> type) {
    return Named.find(type, id).orElseThrow(() -> wrong(name, "one of: " + Named.ids(type)));
  }

  public Optional<Fields> object(String name) {
    return field(name, JsonNode::isObject, () -> "an object").map(Fields::new);
  }

  /** For {@code orElseThrow} on a field that is required. */
  public static Supplier<Problem> missing(String name) {
    return () -> Problem.badRequest("\"" + name + "\" is missing.");
  }

  private Optional<JsonNode> field(
      String name, Predicate<JsonNode> valid, Supplier<String> wanted) {
    JsonNode value = node.get(name);
    if (value == null || value.isNull()) {
      return Optional.empty();
    }
    if (!valid.test(value)) {
      throw wrong(name, wanted.get());
    }
    return Optional.of(value);
  }

  private static Problem wrong(String name, String wanted) {
    return Problem.badRequest("\"" + name + "\" must be " + wanted + ".");
  }
}

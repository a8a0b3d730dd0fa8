package dev.omok.server.platform.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.omok.core.board.Named;
import dev.omok.server.platform.refusal.Refused;
import java.lang.reflect.RecordComponent;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what to change in JSON that Jackson could not read. */
final class JsonErrors {
  /** Jackson's advice to programmers, which follows the cause in its messages. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile("(?s)(: was expecting| \\(start marker|: enable `| \\(of type| \\(for ).*");

  private JsonErrors() {}

  static Refused ofSyntax(JsonProcessingException error) {
    String cause = PARSER_ADVICE.matcher(error.getOriginalMessage()).replaceFirst("");
    JsonLocation place = error.getLocation();
    Refused refused = Refused.invalid("bad-json", "This is not valid JSON: " + cause + ".");
    return place == null ? refused : refused.at(place.getLineNr(), place.getColumnNr());
  }

  static Refused ofBinding(JsonMappingException error, JsonNode sent) {
    if (error.getCause() instanceof Refused refused) {
      return refused;
    }
    if (error instanceof UnrecognizedPropertyException unknown) {
      String fields =
          Stream.of(unknown.getReferringClass().getRecordComponents())
              .map(RecordComponent::getName)
              .collect(joining(", "));
      return Refused.invalid(
          "\"%s\" is not a field here. The fields are: %s."
              .formatted(unknown.getPropertyName(), fields));
    }
    String field = "";
    JsonNode value = sent;
    boolean inList = false;
    for (JsonMappingException.Reference step : error.getPath()) {
      inList = step.getFieldName() == null;
      field = inList ? field : step.getFieldName();
      value = inList ? value.path(step.getIndex()) : value.path(field);
    }
    if (value.isMissingNode() || value.isNull()) {
      return inList ? Refused.invalid("A list may not hold null.") : Refused.missing(field);
    }
    if (error.getCause() instanceof InputCoercionException) {
      return Refused.wrong(field, "a whole number of up to nine digits");
    }
    return error instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
        ? Refused.wrong(field, describe(mismatch.getTargetType(), value))
        : Refused.of(error);
  }

  private static String describe(Class<?> type, JsonNode value) {
    if (type.isEnum() && value.isTextual()) {
      return "one of: "
          + Stream.of(type.getEnumConstants())
              .map(each -> ((Named) each).id())
              .collect(joining(", "));
    }
    if (type.isEnum() || type == String.class) {
      return "text";
    }
    if (type == boolean.class || type == Boolean.class) {
      return "true or false";
    }
    if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
      return "a whole number";
    }
    return type.isRecord() ? "an object" : "a list";
  }
}

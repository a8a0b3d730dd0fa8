package dev.omok.server.platform.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.platform.refusal.Refused;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import org.hibernate.validator.constraints.Range;

/** Makes a route's record of the JSON body, and holds it to the record's constraints. */
@Provider
public final class BodyBinder implements MessageBodyReader<Record> {
  private final Validator validator;

  BodyBinder(Validator validator) {
    this.validator = validator;
  }

  /** Quarkus takes this in place of a mapper of its own. */
  @Produces
  @Singleton
  static ObjectMapper mapper() {
    return Json.MAPPER;
  }

  @Override
  public boolean isReadable(Class<?> type, Type generic, Annotation[] marks, MediaType media) {
    return type.isRecord();
  }

  @Override
  public Record readFrom(
      Class<Record> type,
      Type generic,
      Annotation[] marks,
      MediaType media,
      MultivaluedMap<String, String> headers,
      InputStream body)
      throws IOException {
    Record bound = Json.read(Json.parse(body.readAllBytes()), type);
    Set<ConstraintViolation<Record>> violations = validator.validate(bound);
    if (!violations.isEmpty()) {
      throw refusal(violations);
    }
    return bound;
  }

  /** Names the same field each time. A constraint's message says what the field must be. */
  static Refused refusal(Set<? extends ConstraintViolation<?>> violations) {
    ConstraintViolation<?> first =
        Collections.min(
            violations, Comparator.comparing(each -> each.getPropertyPath().toString()));
    String field =
        first.getPropertyPath().toString().replaceAll("(\\[\\d*]|\\.<.*>)+$|.*\\.(?!<)", "");
    Map<String, Object> limits = first.getConstraintDescriptor().getAttributes();
    return Refused.wrong(
        field,
        first.getConstraintDescriptor().getAnnotation() instanceof Range
            ? Parameters.range(limits.get("min"), limits.get("max"))
            : first.getMessage());
  }
}

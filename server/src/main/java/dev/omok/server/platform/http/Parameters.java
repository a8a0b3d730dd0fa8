package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** Reads path and query parameters strictly, and says what a wrong one must be. */
@Provider
public final class Parameters implements ParamConverterProvider {
  @Override
  @SuppressWarnings({"unchecked", "rawtypes"}) // Each reader gives the type that it is chosen for.
  public <T> @Nullable ParamConverter<T> getConverter(
      Class<T> type, Type generic, Annotation[] marks) {
    String name =
        find(marks, QueryParam.class)
            .map(QueryParam::value)
            .or(() -> find(marks, PathParam.class).map(PathParam::value))
            .orElse("");
    Function<String, Object> reader;
    if (type.isEnum()) {
      reader = text -> Json.constant(name, text, (Class) type);
    } else if (type == int.class || type == Integer.class) {
      long min = find(marks, Range.class).map(Range::min).orElse(0L);
      long max = find(marks, Range.class).map(Range::max).orElse(999_999_999L);
      reader = text -> number(name, text, min, max);
    } else if (type == boolean.class || type == Boolean.class) {
      reader = text -> flag(name, text);
    } else if (type == Charset.class) {
      reader = text -> charset(name, text);
    } else {
      return null;
    }
    boolean mayBeAbsent =
        !type.isPrimitive()
            && find(marks, DefaultValue.class).isEmpty()
            && find(marks, PathParam.class).isEmpty();
    return new ParamConverter<>() {
      /** A blank parameter, as a form sends it, counts as absent. */
      @Override
      public @Nullable T fromString(String text) {
        return text.isBlank() && mayBeAbsent ? null : (T) reader.apply(text.strip());
      }

      @Override
      public String toString(T value) {
        return value.toString();
      }
    };
  }

  /** A title as it is stored: without outer space, and perhaps empty. */
  public static String line(String name, String given, int maxLength) {
    String text = given.strip();
    if (text.codePointCount(0, text.length()) > maxLength
        || text.chars().anyMatch(Character::isISOControl)) {
      throw Refused.wrong(name, "one line of up to " + maxLength + " characters");
    }
    return text;
  }

  static String range(@Nullable Object min, @Nullable Object max) {
    return "a whole number from " + min + " to " + max;
  }

  private static int number(String name, String text, long min, long max) {
    if (!text.matches("\\d{1,9}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
      throw Refused.wrong(name, range(min, max));
    }
    return Integer.parseInt(text);
  }

  private static boolean flag(String name, String text) {
    if (!text.matches("true|false")) {
      throw Refused.wrong(name, "true or false");
    }
    return text.equals("true");
  }

  private static Charset charset(String name, String text) {
    try {
      return Charset.forName(text);
    } catch (IllegalArgumentException unknown) {
      throw Refused.invalid(
          "\""
              + name
              + "\" must name a charset, such as UTF-8, x-windows-949, GBK, Big5 or Shift_JIS.");
    }
  }

  private static <A extends Annotation> Optional<A> find(Annotation[] marks, Class<A> type) {
    return Stream.of(marks).filter(type::isInstance).map(type::cast).findFirst();
  }
}

package dev.omok.server.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Named;
import dev.omok.server.platform.http.Json;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/**
 * Describes types as {@link Json} reads and writes them. Quarkus's own schemas know nothing of ids,
 * JSpecify or sealed types, and take every member to be optional.
 */
final class Schemas {
  /** A record's optional components are required in an answer, as null, but not in a request. */
  private record Key(Class<?> type, boolean request) {}

  private final Map<Key, String> names = new HashMap<>();
  private final Map<String, Schema> named = new TreeMap<>();

  static Schema text() {
    return typed(SchemaType.STRING);
  }

  static Class<?> raw(Type type) {
    return type instanceof ParameterizedType generic
        ? raw(generic.getRawType())
        : type instanceof Class<?> plain ? plain : Object.class;
  }

  static boolean mayBeNull(AnnotatedType type) {
    return type.isAnnotationPresent(Nullable.class)
        || raw(type.getType()).getName().startsWith(Optional.class.getName());
  }

  Map<String, Schema> named() {
    return named;
  }

  Schema request(Class<?> type) {
    return plain(type, true);
  }

  Schema answer(Class<?> type) {
    return plain(type, false);
  }

  Schema answer(AnnotatedType type) {
    return present(type, false, Map.of());
  }

  Schema parameter(AnnotatedType type) {
    return present(type, true, Map.of());
  }

  private Schema member(AnnotatedType declared, boolean request, Map<Type, AnnotatedType> bound) {
    AnnotatedType type = bound.getOrDefault(declared.getType(), declared);
    Schema schema = present(type, request, bound);
    return mayBeNull(declared) || mayBeNull(type) ? orNull(schema) : schema;
  }

  /** The schema of a value that is not null. */
  private Schema present(AnnotatedType type, boolean request, Map<Type, AnnotatedType> bound) {
    Class<?> raw = raw(type.getType());
    if (!(type instanceof AnnotatedParameterizedType generic)) {
      Range range = type.getAnnotation(Range.class);
      Schema schema = plain(raw, request);
      return range == null
          ? schema
          : schema
              .minimum(BigDecimal.valueOf(range.min()))
              .maximum(BigDecimal.valueOf(range.max()));
    }
    List<AnnotatedType> arguments =
        Stream.of(generic.getAnnotatedActualTypeArguments())
            .map(each -> bound.getOrDefault(each.getType(), each))
            .toList();
    if (Collection.class.isAssignableFrom(raw)) {
      return typed(SchemaType.ARRAY).items(member(arguments.get(0), request, bound));
    }
    if (Map.class.isAssignableFrom(raw)) {
      return typed(SchemaType.OBJECT)
          .additionalPropertiesSchema(member(arguments.get(1), request, bound));
    }
    if (!raw.isRecord()) {
      return present(arguments.get(0), request, bound);
    }
    Map<Type, AnnotatedType> own = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      own.put(raw.getTypeParameters()[i], arguments.get(i));
    }
    return addMembers(typed(SchemaType.OBJECT), raw, request, own, true);
  }

  private Schema plain(Class<?> declared, boolean request) {
    Class<?> type = RawShapes.WRITTEN_AS.getOrDefault(declared, declared);
    if (type.isEnum()
        || type.isRecord()
        || (type.isSealed() && type.getName().startsWith("dev.omok"))) {
      return createSchema().ref(name(type, request));
    }
    if (type.isArray()) {
      return typed(SchemaType.ARRAY).items(plain(type.getComponentType(), request));
    }
    return switch (type.getSimpleName()) {
      case "String", "Charset" -> text();
      case "Instant" -> text().format("date-time");
      case "boolean", "Boolean" -> typed(SchemaType.BOOLEAN);
      case "int", "Integer", "long", "Long", "OptionalInt", "OptionalLong" ->
          typed(SchemaType.INTEGER);
      case "double", "Double", "Number", "BigDecimal" -> typed(SchemaType.NUMBER);
      default -> createSchema();
    };
  }

  /**
   * Describes the type on first sight. A nested enum, or the later of two namesakes, is named after
   * its owner too.
   */
  private String name(Class<?> type, boolean request) {
    boolean differs =
        type.isRecord()
            && Stream.of(type.getRecordComponents())
                .anyMatch(each -> each.getType() == Optional.class);
    Key key = new Key(type, request && differs);
    String known = names.get(key);
    if (known != null) {
      return known;
    }
    String name = type.getSimpleName().replaceFirst("Json$", "");
    String owner =
        type.isMemberClass()
            ? type.getEnclosingClass()
                .getSimpleName()
                .replaceFirst("(Json|Shapes|Resource|Request|Store)$", "")
            : type.getPackageName().replaceFirst(".*\\.", "");
    while (names.containsValue(name)
        || (type.isEnum() && type.isMemberClass() && !owner.isEmpty() && !name.contains(owner))) {
      name =
          owner.isEmpty()
              ? name + "Input"
              : owner.substring(0, 1).toUpperCase(Locale.ROOT) + owner.substring(1) + name;
      owner = "";
    }
    names.put(key, name);
    named.put(name, describe(type, request));
    return name;
  }

  private Schema describe(Class<?> type, boolean request) {
    if (type.isEnum()) {
      return text()
          .enumeration(
              Stream.of(type.getEnumConstants()).<Object>map(each -> ((Named) each).id()).toList());
    }
    return type.isRecord()
        ? addMembers(typed(SchemaType.OBJECT), type, request, Map.of(), true)
        : oneOf(type.getPermittedSubclasses(), request);
  }

  private Schema addMembers(
      Schema object,
      Class<?> record,
      boolean request,
      Map<Type, AnnotatedType> bound,
      boolean always) {
    for (RecordComponent component : record.getRecordComponents()) {
      Method marks = component.getAccessor();
      AnnotatedType type = component.getAnnotatedType();
      if (marks.isAnnotationPresent(JsonUnwrapped.class)) {
        addMembers(object, component.getType(), request, bound, always && !mayBeNull(type));
      } else if (!marks.isAnnotationPresent(JsonIgnore.class)) {
        JsonProperty renamed = marks.getAnnotation(JsonProperty.class);
        String name = renamed == null ? component.getName() : renamed.value();
        boolean leftOut =
            marks.isAnnotationPresent(JsonInclude.class)
                || (mayBeNull(type) && (request || record.isAnnotationPresent(JsonInclude.class)));
        object.addProperty(name, property(component, request, bound));
        if (always && !leftOut) {
          object.addRequired(name);
        }
      }
    }
    return object;
  }

  /** {@code @Schema} on a component says what its Java type cannot. */
  private Schema property(
      RecordComponent component, boolean request, Map<Type, AnnotatedType> bound) {
    var declared =
        component
            .getAccessor()
            .getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
    if (declared == null) {
      return member(component.getAnnotatedType(), request, bound);
    }
    Schema schema =
        declared.oneOf().length > 0
            ? oneOf(declared.oneOf(), request)
            : text().enumeration(List.of((Object[]) declared.enumeration()));
    return mayBeNull(component.getAnnotatedType()) ? orNull(schema) : schema;
  }

  private Schema oneOf(Class<?>[] types, boolean request) {
    return createSchema().oneOf(Stream.of(types).map(type -> plain(type, request)).toList());
  }

  private static Schema orNull(Schema schema) {
    return schema.getType() == null || schema.getEnumeration() != null
        ? createSchema().anyOf(List.of(schema, typed(SchemaType.NULL)))
        : schema.addType(SchemaType.NULL);
  }

  private static Schema typed(SchemaType type) {
    return createSchema().addType(type);
  }
}

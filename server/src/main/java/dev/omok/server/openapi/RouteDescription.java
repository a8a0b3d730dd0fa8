package dev.omok.server.openapi;

import static java.util.Objects.requireNonNull;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;

import dev.omok.core.format.Format;
import dev.omok.server.platform.http.Download;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.Problems;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Streamed;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter.In;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** What a route's signature and annotations say of its parameters, body, answers and access. */
record RouteDescription(Method route, Example example, Schemas schemas) {
  /** A request that works, for the page to offer. A body is text, or a JSON object. */
  record Example(@Nullable Map<String, Object> query, @Nullable Object body) {
    static final Example NONE = new Example(null, null);
  }

  private static final String JSON = "application/json";
  private static final List<Class<?>> WRAPPERS =
      List.of(CompletionStage.class, RestResponse.class, Streamed.class, JsonBytes.class);

  static org.eclipse.microprofile.openapi.models.responses.APIResponse problem(
      Schemas schemas, String description) {
    return createAPIResponse()
        .description(description)
        .content(
            createContent()
                .addMediaType(Problems.MEDIA_TYPE, of(schemas.answer(RawShapes.Problem.class))));
  }

  void fill(Operation operation) {
    String feature = route.getDeclaringClass().getPackageName().split("\\.", -1)[3];
    operation
        .tags(List.of(feature))
        .parameters(null)
        .requestBody(null)
        .responses(responses())
        .setSecurity(null);
    Class<?> body = RawShapes.BODIES.get(route.getName());
    for (Parameter parameter : route.getParameters()) {
      if (parameter.isAnnotationPresent(BeanParam.class)) {
        for (Field field : parameter.getType().getDeclaredFields()) {
          addParameter(operation, field, field.getAnnotatedType());
        }
      } else if (parameter.getType().isRecord() && !parameter.isAnnotationPresent(Context.class)) {
        body = parameter.getType();
      } else {
        addParameter(operation, parameter, parameter.getAnnotatedType());
      }
    }
    addBody(operation, body);
    addSecurity(operation);
  }

  private void addParameter(Operation operation, AnnotatedElement marks, AnnotatedType type) {
    PathParam path = marks.getAnnotation(PathParam.class);
    QueryParam query = marks.getAnnotation(QueryParam.class);
    if (path == null && query == null) {
      return;
    }
    String name = path != null ? path.value() : requireNonNull(query).value();
    DefaultValue usual = marks.getAnnotation(DefaultValue.class);
    operation.addParameter(
        createParameter()
            .name(name)
            .in(path != null ? In.PATH : In.QUERY)
            .required(usual == null && !Schemas.mayBeNull(type) && type.getType() != boolean.class)
            .description(
                usual == null || usual.value().isEmpty() ? null : "Default: " + usual.value() + ".")
            .schema(schemas.parameter(type))
            .example(example.query() == null ? null : example.query().get(name)));
  }

  private void addBody(Operation operation, @Nullable Class<?> shape) {
    Content content = createContent();
    if (example.body() instanceof String text) {
      content
          .addMediaType("text/plain", of(Schemas.text()).example(text))
          .addMediaType("application/octet-stream", of(Schemas.text().format("binary")));
    }
    if (shape != null) {
      content.addMediaType(
          JSON,
          of(schemas.request(shape))
              .example(example.body() instanceof Map ? example.body() : null));
    }
    if (shape != null || example.body() != null) {
      boolean mayBeEmpty =
          shape != null
              && shape.isRecord()
              && Stream.of(shape.getRecordComponents())
                  .allMatch(each -> each.getType() == Optional.class);
      operation.requestBody(createRequestBody().required(!mayBeEmpty).content(content));
    }
  }

  private void addSecurity(Operation operation) {
    Access access = route.getAnnotation(Access.class);
    RouteLimits limits = route.getAnnotation(RouteLimits.class);
    if (access == null) {
      return;
    }
    boolean open = limits != null && limits.anyOrigin();
    if (access.value() == Role.ANYONE || (access.value() == Role.VISITOR && open)) {
      operation.addSecurityRequirement(createSecurityRequirement());
    }
    operation.addSecurityRequirement(
        createSecurityRequirement()
            .addScheme(access.value() == Role.OPERATOR ? "operator" : "token"));
  }

  private APIResponses responses() {
    AnnotatedType answer = route.getAnnotatedReturnType();
    while (answer instanceof AnnotatedParameterizedType wrapper
        && WRAPPERS.stream()
            .anyMatch(type -> type.isAssignableFrom(Schemas.raw(wrapper.getType())))) {
      answer = wrapper.getAnnotatedActualTypeArguments()[0];
    }
    Class<?> type = Schemas.raw(answer.getType());
    ResponseStatus status = route.getAnnotation(ResponseStatus.class);
    APIResponse[] declared = route.getAnnotationsByType(APIResponse.class);
    APIResponses responses = createAPIResponses();
    if (type != void.class && type != Void.class) {
      Content content =
          type == Download.class || type == Format.class
              ? recordFile()
              : createContent().addMediaType(JSON, of(schemas.answer(answer)));
      responses.addAPIResponse(
          status == null ? "200" : "" + status.value(),
          createAPIResponse().description("The answer.").content(content));
    } else if (declared.length == 0) {
      responses.addAPIResponse("204", createAPIResponse().description("Done."));
    }
    for (APIResponse each : declared) {
      Content content = each.content().length == 0 ? null : createContent();
      for (var form : each.content()) {
        Class<?> shape = form.schema().implementation();
        requireNonNull(content)
            .addMediaType(
                form.mediaType(),
                of(
                    schemas.answer(
                        shape != Void.class
                            ? shape
                            : form.mediaType().equals(JSON) ? Object.class : String.class)));
      }
      responses.addAPIResponse(
          each.responseCode(),
          createAPIResponse().description(each.description()).content(content));
    }
    return responses
        .addAPIResponse("4XX", createAPIResponse().ref("Refused"))
        .addAPIResponse("503", createAPIResponse().ref("Unavailable"));
  }

  /** Plain text comes first, since the page asks for the first type and can show only text. */
  private static Content recordFile() {
    Content content = createContent().addMediaType("text/plain", of(Schemas.text()));
    for (Format format : Format.values()) {
      content.addMediaType(
          format.mediaType(), of(Schemas.text().format(format.isText() ? null : "binary")));
    }
    return content
        .addMediaType("image/png", of(Schemas.text().format("binary")))
        .addMediaType("image/gif", of(Schemas.text().format("binary")));
  }

  private static MediaType of(Schema schema) {
    return createMediaType().schema(schema);
  }
}

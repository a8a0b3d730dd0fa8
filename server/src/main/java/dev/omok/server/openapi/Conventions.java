package dev.omok.server.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.IndexView;

/** Adds to the scanned document what this server's conventions say of every route. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class Conventions implements OASFilter {
  private final Map<String, Method> routes = new HashMap<>();

  public Conventions(IndexView index) throws ClassNotFoundException {
    for (var path : index.getAnnotations(Path.class)) {
      if (path.target().kind() == org.jboss.jandex.AnnotationTarget.Kind.CLASS) {
        String resource = path.target().asClass().name().toString();
        Stream.of(Class.forName(resource, false, getClass().getClassLoader()).getDeclaredMethods())
            .filter(Conventions::isRoute)
            .forEach(route -> routes.put(route.getName(), route));
      }
    }
  }

  @Override
  public void filterOpenAPI(OpenAPI document) {
    Schemas schemas = new Schemas();
    Map<String, RouteDescription.Example> examples = examples();
    Map<String, PathItem> paths = new TreeMap<>(document.getPaths().getPathItems());
    paths.keySet().removeIf(path -> !path.startsWith("/api/"));
    document.getPaths().setPathItems(paths);
    for (PathItem path : paths.values()) {
      path.setParameters(null);
      for (var operation : path.getOperations().values()) {
        String id = operation.getOperationId();
        new RouteDescription(
                requireNonNull(routes.get(id), id),
                examples.getOrDefault(id, RouteDescription.Example.NONE),
                schemas)
            .fill(operation);
      }
    }
    Components components =
        OASFactory.createComponents()
            .addSecurityScheme(
                "token", bearer("The token from POST /players, /accounts or /sessions."))
            .addSecurityScheme(
                "operator",
                bearer(
                    "The value of OMOK_ADMIN_TOKEN. Without that setting, these routes do not exist."))
            .addResponse(
                "Refused",
                RouteDescription.problem(
                    schemas,
                    "The request is wrong, too large, too frequent or not allowed. Its code says which."))
            .addResponse(
                "Unavailable",
                RouteDescription.problem(
                    schemas,
                    "The server is busy or cannot reach its database. Send it again after Retry-After seconds."));
    document.components(components.schemas(schemas.named())).setTags(null);
  }

  private static boolean isRoute(Method method) {
    return Stream.of(method.getAnnotations())
        .anyMatch(mark -> mark.annotationType().isAnnotationPresent(HttpMethod.class));
  }

  private static SecurityScheme bearer(String description) {
    return OASFactory.createSecurityScheme()
        .type(SecurityScheme.Type.HTTP)
        .scheme("bearer")
        .description(description);
  }

  private static Map<String, RouteDescription.Example> examples() {
    try (InputStream file = Conventions.class.getResourceAsStream("/route-examples.json")) {
      return new ObjectMapper().readValue(file, new TypeReference<>() {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.omok.server.contract;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.builder.ResponseBuilder;
import io.restassured.filter.Filter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DocumentTest {
  @Test
  void theDocumentHasExactlyTheServersRoutes() {
    List<String> routes = new ArrayList<>();
    for (JavaClass type :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.omok.server")) {
      if (type.isAnnotatedWith(Path.class)) {
        Stream.of(type.reflect().getDeclaredMethods())
            .flatMap(DocumentTest::routes)
            .forEach(routes::add);
      }
    }
    assertThat(Contract.operations())
        .map(operation -> operation.method() + " " + operation.path())
        .containsExactlyInAnyOrderElementsOf(routes);
  }

  @Test
  void everyRouteHasAnIdOfItsOwnAndASummary() {
    assertThat(Contract.operations()).map(Contract.Operation::id).doesNotHaveDuplicates();
    assertThat(Contract.operations())
        .allSatisfy(
            route -> assertThat(route.spec().path("summary").asText()).as(route.id()).isNotBlank());
  }

  /** A type that contains itself, or a name that is no identifier, breaks a generated client. */
  @Test
  void aTypeScriptClientCanBeMadeOfIt() {
    Contract.DOCUMENT
        .findValues("$ref")
        .forEach(
            ref ->
                assertThat(Contract.DOCUMENT.at(ref.asText().substring(1)).isObject())
                    .as(ref.asText())
                    .isTrue());
    Contract.DOCUMENT
        .at("/components/schemas")
        .forEachEntry(
            (name, schema) -> {
              assertThat(name).matches("[A-Z][A-Za-z]*");
              assertThat(schema.findValuesAsText("$ref"))
                  .doesNotContain("#/components/schemas/" + name);
            });
    for (Contract.Operation route : Contract.operations()) {
      assertThat(
              route
                  .spec()
                  .path("parameters")
                  .valueStream()
                  .filter(each -> each.get("in").asText().equals("path"))
                  .map(each -> "{" + each.get("name").asText() + "}"))
          .as(route.id())
          .containsExactlyInAnyOrderElementsOf(
              Stream.of(route.path().split("/")).filter(part -> part.startsWith("{")).toList());
    }
  }

  @Test
  void everyExampleFitsItsSchema() {
    for (JsonNode schema : Contract.DOCUMENT.at("/components/schemas")) {
      schema
          .path("examples")
          .forEach(example -> assertThat(Contract.departures(schema, example)).isEmpty());
    }
    for (JsonNode holder : Contract.DOCUMENT.findParents("example")) {
      assertThat(Contract.departures(holder.get("schema"), holder.get("example"))).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      200 | application/json | {"id": "a", "username": null, "bot": false, "renamed": false} | name
      200 | application/json | {"id": "a", "username": null, "bot": false, "renamed": false, "name": 7} | string
      200 | application/json | {"id": "a", "username": null, "bot": false, "renamed": false, "name": "b", "elo": 1} | elo
      200 | text/plain       | a                                  | text/plain
      500 | application/json | {}                                 | 500
      """)
  void aDepartureIsCaught(int status, String type, String body, String cause) {
    Contract.Operation me =
        Contract.operations().stream()
            .filter(operation -> operation.serves("GET", "/api/v1/players/me"))
            .findFirst()
            .orElseThrow();
    assertThat(Contract.departures(me, status, type, body))
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void aDepartureFailsTheTestThatMeetsIt() {
    Filter wrongServer =
        (request, expected, context) ->
            new ResponseBuilder()
                .setStatusCode(200)
                .setContentType("application/json")
                .setBody("{}")
                .build();
    assertThatThrownBy(
            () ->
                given()
                    .noFilters()
                    .filters(new ContractFilter(), wrongServer)
                    .get("/api/v1/games/abc?x=1"))
        .hasMessageContainingAll("GET /api/v1/games/{id}", "version");
  }

  private static Stream<String> routes(Method method) {
    Operation operation = method.getAnnotation(Operation.class);
    if (operation != null && operation.hidden()) {
      return Stream.empty();
    }
    Path own = method.getAnnotation(Path.class);
    String path =
        method.getDeclaringClass().getAnnotation(Path.class).value()
            + (own == null ? "" : "/" + own.value());
    return Stream.of(method.getAnnotations())
        .map(Annotation::annotationType)
        .filter(type -> type.isAnnotationPresent(HttpMethod.class))
        .map(type -> type.getAnnotation(HttpMethod.class).value() + " " + path.replace("//", "/"));
  }
}

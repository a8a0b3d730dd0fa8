package dev.omok.server.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds today's OpenAPI document to the released one, while the other tests hold the server to
 * today's. Replace {@code released/openapi.yaml} only with the document of a later release.
 */
class ReleasedApiTest {
  @Test
  void everyReleasedRouteParameterFieldAndValueIsStillThere() throws IOException {
    assertThat(offers(Contract.DOCUMENT)).containsAll(offers(released()));
  }

  @ParameterizedTest
  @CsvSource({
    "/paths, /api/v1/lobby, GET /api/v1/lobby",
    "/components/schemas/Game/properties, muted, GET /api/v1/games/{id} gives 200 application/json.muted",
    "/components/schemas/Game, required, GET /api/v1/games/{id} gives 200 application/json.muted always",
    "/components/schemas/Settings/properties, size, POST /api/v1/games takes application/json.size",
    "/components/schemas/Rule, enum, POST /api/v1/check ?rule=renju"
  })
  void aLossIsNoticed(String place, String member, String lost) throws IOException {
    JsonNode document = released();
    assertThat(offers(document)).contains(lost);

    ((ObjectNode) document.at(place)).remove(member);

    assertThat(offers(document)).doesNotContain(lost);
  }

  private static JsonNode released() throws IOException {
    return new YAMLMapper()
        .readTree(ReleasedApiTest.class.getResource("/released/openapi.yaml").openStream());
  }

  /** A line for each thing that a program may rely on. */
  private static Set<String> offers(JsonNode document) {
    Offers offers = new Offers(document, new TreeSet<>());
    document
        .get("paths")
        .forEachEntry(
            (path, methods) ->
                methods.forEachEntry(
                    (method, route) ->
                        offers.route(method.toUpperCase(Locale.ROOT) + " " + path, route)));
    return offers.lines();
  }

  private record Offers(JsonNode document, Set<String> lines) {
    void route(String name, JsonNode route) {
      lines.add(name + (route.has("security") ? "" : " without a token"));
      lines.add(name);
      for (JsonNode parameter : route.path("parameters")) {
        schema(
            name + " ?" + resolve(parameter).get("name").asText(),
            resolve(parameter).get("schema"));
      }
      content(name + " takes ", route.path("requestBody"));
      route
          .get("responses")
          .forEachEntry((status, answer) -> content(name + " gives " + status + " ", answer));
    }

    void content(String name, JsonNode holder) {
      resolve(holder)
          .path("content")
          .forEachEntry((type, media) -> schema(name + type, media.get("schema")));
    }

    void schema(String name, JsonNode reference) {
      JsonNode schema = resolve(reference);
      lines.add(name);
      schema.path("enum").forEach(value -> lines.add(name + "=" + value.asText()));
      if (name.contains(" gives ")) {
        schema
            .path("required")
            .forEach(field -> lines.add(name + "." + field.asText() + " always"));
        lines.add(name + " is " + schema.path("type"));
      }
      schema.path("properties").forEachEntry((field, inner) -> schema(name + "." + field, inner));
      schema.path("oneOf").forEach(inner -> schema(name, inner));
      schema.path("allOf").forEach(inner -> schema(name, inner));
      if (schema.has("items")) {
        schema(name + "[]", schema.get("items"));
      }
    }

    JsonNode resolve(JsonNode node) {
      return node.has("$ref") ? resolve(document.at(node.get("$ref").asText().substring(1))) : node;
    }
  }
}

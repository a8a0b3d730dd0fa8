package dev.omok.server.contract;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExamplesTest {
  @Test
  void everyAnswerInEveryTestIsHeldToTheDocument() {
    assertThat(RestAssured.filters()).hasAtLeastOneElementOfType(ContractFilter.class);
  }

  @Test
  void theDocumentAndItsPageAreServed() {
    JsonNode served = given().get("/q/openapi?format=json").as(JsonNode.class);
    assertThat(served.get("paths")).isEqualTo(Contract.DOCUMENT.get("paths"));
    given().get("/q/swagger-ui/").then().statusCode(200).body(containsString("swagger-ui"));
  }

  /** Top to bottom, as a reader of the page would try them. */
  @Test
  void everyRoutesExampleWorks() {
    String me = Api.local().person("Black").token();
    String friend = Api.local().person("White").token();
    String game = "";
    String code = "";
    for (Contract.Operation operation : Contract.operations()) {
      String name = operation.spec().get("operationId").asText();
      RequestSpecification request =
          example(operation.spec()).auth().oauth2(name.equals("joinGame") ? friend : me);
      if (name.equals("finishTransfer")) {
        request.body(Map.of("code", code));
      }
      Response response =
          request.request(operation.method(), operation.path().replace("{id}", game));
      assertThat(response.statusCode()).as("%s: %s", name, response.asString()).isBetween(200, 201);
      game = name.equals("createGame") ? response.path("id") : game;
      code = name.equals("startTransfer") ? response.path("code") : code;
    }
  }

  private static RequestSpecification example(JsonNode operation) {
    RequestSpecification request = Api.local().request();
    for (JsonNode parameter : operation.path("parameters")) {
      if (parameter.has("example")) {
        request.queryParam(parameter.get("name").asText(), parameter.get("example").asText());
      }
    }
    JsonNode body = Contract.resolve(operation.path("requestBody")).findPath("example");
    return body.isMissingNode()
        ? request
        : request.body(body.isTextual() ? body.asText() : body.toString());
  }
}

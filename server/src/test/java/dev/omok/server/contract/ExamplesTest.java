package dev.omok.server.contract;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.Iterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @Test
  void everyRoutesExampleWorks() throws Exception {
    Example.tryAll(
        example -> {
          var response =
              Api.local()
                  .request()
                  .auth()
                  .oauth2(example.token())
                  .body(example.body())
                  .request(example.method(), example.uri());
          assertThat(response.statusCode())
              .as("%s: %s", example.name(), response.asString())
              .isBetween(200, 204);
          return response.asString();
        });
  }

  /** The page shows only these types, and asks for the first that a route lists. */
  @Test
  void thePageCanDisplayEveryAnswer() throws Exception {
    Iterator<Contract.Operation> routes = Contract.operations().iterator();
    Example.tryAll(
        example -> {
          JsonNode success =
              Contract.resolve(routes.next().spec().get("responses").elements().next());
          String type = success.has("content") ? success.get("content").fieldNames().next() : "*/*";
          var response =
              given()
                  .accept(type)
                  .auth()
                  .oauth2(example.token())
                  .body(example.body())
                  .request(example.method(), example.uri());
          assertThat(response.contentType())
              .as(example.name())
              .matches("application/json.*|text/.*|image/.*|");
          return response.asString();
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"move", "choose", "offer", "chat"})
  void anActionWithoutItsOwnFieldsDoesNotFitTheDocument(String type) {
    JsonNode bare = new ObjectMapper().createObjectNode().put("type", type);
    assertThat(Contract.departures(Contract.DOCUMENT.at("/components/schemas/Action"), bare))
        .isNotEmpty();
  }
}

package dev.omok.server.contract;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.hasSize;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OtherOriginsTest {
  private static final String ALLOWED = "Access-Control-Allow-Origin";

  @Test
  void exactlyTheRoutesWithoutATokenAnswerAnyOriginAndNoneAllowsCredentials() {
    for (Contract.Operation route : Contract.operations()) {
      String path = route.path().replaceAll("\\{\\w+}", "AAAAAAAA");
      var preflight =
          elsewhere()
              .header("Access-Control-Request-Method", route.method())
              .header("Access-Control-Request-Headers", "content-type")
              .options(path);
      var call = elsewhere().request(route.method(), path);

      boolean open = route.spec().path("security").path(0).isEmpty();
      assertThat(preflight.statusCode()).as(route.path()).isEqualTo(open ? 204 : 403);
      assertThat(preflight.header("Access-Control-Allow-Headers"))
          .isEqualTo(open ? "content-type" : null);
      assertThat(call.statusCode() == 403).as(route.path()).isEqualTo(!open);
      for (var answer : List.of(preflight, call)) {
        assertThat(answer.header(ALLOWED)).as(route.path()).isEqualTo(open ? "*" : null);
        assertThat(answer.header("Access-Control-Allow-Credentials")).isNull();
      }
    }
  }

  @Test
  void aPreflightDoesNotRunTheRoute() {
    Person me = Api.local().person("Black");

    me.request()
        .header("Origin", RestAssured.baseURI + ":" + RestAssured.port)
        .header("Access-Control-Request-Method", "POST")
        .options("/api/v1/games")
        .then()
        .statusCode(204);

    me.get("/players/me/games").body("games", hasSize(0));
  }

  private static RequestSpecification elsewhere() {
    return given().header("Origin", "https://elsewhere.example");
  }
}

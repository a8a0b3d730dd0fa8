package dev.omok.server.platform.http;

import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RequestGuardTest {
  @Test
  void anUnknownRouteIsAProblem() {
    given()
        .get("/api/v1/nothing")
        .then()
        .statusCode(404)
        .contentType(Problems.MEDIA_TYPE)
        .body("code", equalTo("not-found"));
  }

  @Test
  void aPageOfAnotherSiteIsRefusedARouteThatTakesAToken() {
    given()
        .header("Origin", "https://elsewhere.example")
        .post("/api/v1/games")
        .then()
        .statusCode(403)
        .body("code", equalTo("foreign-origin"));
  }

  @Test
  void aBodyPastTheLimitIsRefusedWithTheLimit() {
    given()
        .body("x".repeat(20_000))
        .post("/api/v1/players")
        .then()
        .statusCode(413)
        .body("code", equalTo("too-large"), "detail", containsString("16 KiB"));
  }

  @Test
  void aBodyOfUnknownLengthIsHeldToTheLimitToo() {
    given()
        .body(new ByteArrayInputStream(new byte[20_000]))
        .post("/api/v1/players")
        .then()
        .statusCode(413)
        .body("code", equalTo("too-large"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"check/", "check;x=1", "check/batch/", "inspect/"})
  void aRouteHasItsOwnLimitHoweverItsPathIsSpelt(String path) {
    given()
        .urlEncodingEnabled(false)
        .body("1 1 1 1 1\n" + "\n".repeat(20_000))
        .post("/api/v1/" + path)
        .then()
        .statusCode(200)
        .body(containsString("\"winner\":\"black\""));
  }

  @ParameterizedTest
  @CsvSource({
    "/, 200",
    "/check, 200",
    "/g/AAAAAAAA, 200",
    "/nothing, 404",
    "/css, 404",
    "/../application.properties, 404"
  })
  void everyPageHasTheStrictPolicy(String path, int status) {
    given()
        .get(path)
        .then()
        .statusCode(status)
        .contentType("text/html")
        .header("Content-Security-Policy", containsString("default-src 'self'"));
  }

  @Test
  void aFileIsRevalidatedByItsContent() {
    String file = "/_static/lit-html/3.3.1/lit-html.js";
    String tag =
        given()
            .get(file)
            .then()
            .statusCode(200)
            .header("Cache-Control", "no-cache")
            .header("Content-Encoding", "gzip")
            .contentType(containsString("javascript"))
            .extract()
            .header("ETag");

    given().header("If-None-Match", tag).get(file).then().statusCode(304);
    given().header("If-None-Match", "W/\"older\"").get(file).then().statusCode(200);
  }
}

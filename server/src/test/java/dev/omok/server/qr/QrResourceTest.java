package dev.omok.server.qr;

import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** That a drawn code can be scanned is shown in a browser, by StartPageIT. */
@QuarkusTest
class QrResourceTest {
  @Test
  void aShortLinkGetsTheSmallestCodeWithItsQuietZone() {
    draw("{\"text\":\"http://a.b/g\"}").statusCode(200).body("size", equalTo(4 + 21 + 4));
  }

  @Test
  void aLinkPastTheLimitIsRefused() {
    draw("{\"text\":\"" + "a".repeat(300) + "\"}").statusCode(200);
    draw("{\"text\":\"" + "a".repeat(301) + "\"}")
        .statusCode(400)
        .body("detail", containsString("300"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"text\":\"\"}", "{\"text\":\"오목\"}", "{\"text\":1}"})
  void whatIsNotALinkIsRefused(String body) {
    draw(body).statusCode(400).body("code", equalTo("bad-request"));
  }

  private static ValidatableResponse draw(String body) {
    return given().contentType("application/json").body(body).post("/api/v1/qr").then();
  }
}

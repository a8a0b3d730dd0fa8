package dev.omok.server.player;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.notNullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PlayersTest {
  private Api api;

  @BeforeEach
  void findServer() {
    api = Api.local();
  }

  @Test
  void aPlayerNeedsNoBodyAndGetsAGuestName() {
    given()
        .post("/api/v1/players")
        .then()
        .statusCode(201)
        .body("name", containsString("Guest "), "token", notNullValue());
  }

  @Test
  void aNameIsKeptAsTextOnOneLine() {
    api.person(" 흑돌\n<b>'; drop table players; ")
        .get("/players/me")
        .body("name", equalTo("흑돌 <b>'; drop table players;"));
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "a name that is longer than the thirty allowed"})
  void aNameThatIsBlankOrTooLongIsRefused(String name) {
    api.request()
        .body(Map.of("name", name))
        .post("/api/v1/players")
        .then()
        .statusCode(400)
        .body("code", equalTo("bad-name"));
  }

  @Test
  void brokenJsonIsRefusedWithItsPlace() {
    api.request()
        .body("{\n \"name\" 1}")
        .post("/api/v1/players")
        .then()
        .statusCode(400)
        .body("code", equalTo("bad-json"), "line", equalTo(2), "column", equalTo(9));
  }

  @Test
  void aMissingOrUnknownTokenIsRefused() {
    api.request()
        .get("/api/v1/players/me")
        .then()
        .statusCode(401)
        .header("WWW-Authenticate", "Bearer");
    new Person(api, "", "made-up")
        .get("/players/me")
        .statusCode(401)
        .body("code", equalTo("bad-token"));
  }

  @Test
  void aNewNameReachesTheOpponentAtOnce() {
    Person black = api.person("Before");
    Person white = api.person("White");
    try (TestSocket socket = white.sit(black.play(white, "{}"))) {
      black
          .request()
          .body(Map.of("name", "After"))
          .patch("/api/v1/players/me")
          .then()
          .statusCode(200)
          .body("name", equalTo("After"));

      assertThat(socket.next("state").at("/game/players/black/name").asText()).isEqualTo("After");
    }
  }

  @Test
  void aTransferCodeWorksOnceHoweverItIsTypedAndBothDevicesStayIn() {
    Person first = api.person("Traveller");
    String code = first.post("/players/me/transfer", "").statusCode(200).extract().path("code");
    Map<String, String> typed =
        Map.of("code", " " + code.toLowerCase(Locale.ROOT).replace('-', ' '));

    String token =
        api.request()
            .body(typed)
            .post("/api/v1/players/transfer")
            .then()
            .statusCode(200)
            .extract()
            .path("token");

    new Person(api, first.id(), token).get("/players/me").body("id", equalTo(first.id()));
    first.get("/players/me").statusCode(200);
    api.request()
        .body(typed)
        .post("/api/v1/players/transfer")
        .then()
        .statusCode(400)
        .body("code", equalTo("bad-code"));
  }
}

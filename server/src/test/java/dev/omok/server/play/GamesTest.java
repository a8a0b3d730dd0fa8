package dev.omok.server.play;

import static dev.omok.server.testing.Person.move;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class GamesTest {
  private Api api;
  private Person black;
  private Person white;

  @BeforeEach
  void meet() {
    api = Api.local();
    black = api.person("흑]");
    white = api.person("White");
  }

  @Test
  void aNewGameHasTheDefaultsAndWaits() {
    black
        .post("/games", "")
        .statusCode(201)
        .header("Location", containsString("/api/v1/games/"))
        .body(
            "status",
            equalTo("waiting"),
            "rule",
            equalTo("standard"),
            "size",
            equalTo(19),
            "players.black.id",
            equalTo(black.id()),
            "players.white",
            nullValue(),
            "clock",
            nullValue());
    black
        .post("/games", "{'rule':'renju','color':'white','clock':{'initialSeconds':60}}")
        .body(
            "size",
            equalTo(15),
            "players.white.id",
            equalTo(black.id()),
            "clock.blackMs",
            equalTo(60_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'size':4} | from 5 to 26",
        "{'size':'big'} | whole number",
        "{'size':15.0} | whole number",
        "{'size':4294967311} | whole number",
        "{'size':[15]} | whole number",
        "{'listed':1} | true or false",
        "{'rule':{}} | must be text",
        "{'rule':'chess'} | standard, freestyle",
        "{'size':7,'opening':'long-pro'} | from 9 to 26",
        "{'colour':'white'} | not a field",
        "{'clock':{'incrementSeconds':3}} | initialSeconds",
        "{'computer':6} | from 1 to 5"
      })
  void aWrongSettingIsRefusedWithWhatToChange(String settings, String advice) {
    black
        .post("/games", settings)
        .statusCode(400)
        .body("code", equalTo("bad-request"), "detail", containsString(advice));
  }

  @Test
  void aWholeGameCanBePlayedOverRestAndDownloaded() {
    String game = black.play(white, "{'size':9}");
    for (int col = 1; col <= 4; col++) {
      black.act(game, move(2 * col - 1, 1, col)).statusCode(200).body("turn", equalTo("white"));
      white.act(game, move(2 * col, 2, col)).statusCode(200);
    }

    black
        .act(game, move(9, 1, 5))
        .statusCode(200)
        .body(
            "status",
            equalTo("over"),
            "result.winner",
            equalTo("black"),
            "result.reason",
            equalTo("five"),
            "result.line",
            hasSize(5),
            "can.white",
            hasItem("rematch"));

    white
        .get("/games/" + game + "/record")
        .statusCode(200)
        .body(containsString("PB[흑\\]]"), containsString("RE[B+"), containsString(";B[ea]"));
    white.get("/games/" + game + "/record?format=moves").body(containsString("a9 a8 b9"));
    white.get("/games/" + game + "/record?format=psq").body(containsString("Piskvorky 9x9"));
    white.get("/games/" + game + "/record?format=grid").body(containsString("1 1 1 1 1 0"));
    white.get("/games/" + game + "/record?format=svg").contentType("image/svg+xml");
    white.get("/games/" + game + "/record?format=pdf").statusCode(400);
    white
        .get("/games/" + game + "/record?format=text")
        .body(containsString("rule=standard size=9\na9 a8"));
    white
        .get("/games/" + game + "/record?format=lib")
        .statusCode(400)
        .body("code", equalTo("unwritable"));
  }

  @Test
  void aRecordTellsHowAndWhenTheGameEndedWithTheNamesOfThatTime() {
    String game = black.play(white, "{'size':15}");
    black.act(game, move(1, 8, 8));
    white.act(game, move(2, 7, 8));
    white.act(game, "{'type':'resign'}").statusCode(200);
    white
        .request()
        .body(Map.of("name", "Later"))
        .patch("/api/v1/players/me")
        .then()
        .statusCode(200);

    assertThat(white.get("/games/" + game + "/record").extract().asString())
        .containsPattern("PW\\[White]RE\\[B\\+R]DT\\[\\d{4}-\\d\\d-\\d\\d]");
    white
        .get("/games/" + game + "/record?format=lib")
        .statusCode(200)
        .contentType("application/octet-stream");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'type':'move','ply':2,'row':8,'col':8} | occupied",
        "{'type':'move','ply':2,'row':0,'col':8} | off-board",
        "{'type':'move','ply':4,'row':1,'col':1} | stale-ply",
        "{'type':'choose','choice':'black'} | no-choice",
        "{'type':'accept','kind':'draw'} | no-offer",
        "{'type':'offer','kind':'takeback'} | nothing-to-take-back",
        "{'type':'offer','kind':'rematch'} | game-not-over",
        "{'type':'claim'} | too-early",
        "{'type':'chat','text':' '} | bad-chat"
      })
  void aRefusalIsA409WithItsCodeAndChangesNothing(String action, String code) {
    String game = black.play(white, "{}");
    black.act(game, move(1, 8, 8));

    white
        .act(game, action)
        .statusCode(409)
        .contentType("application/problem+json")
        .body("code", equalTo(code));

    assertThat(api.game(game).path("version").asInt()).isEqualTo(3);
  }

  @Test
  void onlyThePlayerOnMoveCanMoveAndOnlyDuringTheGame() {
    String game = black.create("{}");
    Person third = api.person("Third");
    black.act(game, move(1, 1, 1)).body("code", equalTo("not-started"));
    white.post("/games/" + game + "/join", "").body("status", equalTo("playing"));
    white.post("/games/" + game + "/join", "").statusCode(200).body("version", equalTo(2));

    third.post("/games/" + game + "/join", "").statusCode(409).body("code", equalTo("game-full"));
    third.act(game, "{'type':'resign'}").statusCode(409).body("code", equalTo("not-a-player"));
    white.act(game, move(1, 1, 1)).body("code", equalTo("not-your-turn"));
    white.act(game, "{'type':'resign'}").body("result.winner", equalTo("black"));
    black.act(game, move(1, 1, 1)).body("code", equalTo("game-over"));
  }

  @Test
  void theStateListsTheForbiddenPointsAndAMoveThereIsRefused() {
    String game = black.play(white, "{'rule':'renju'}");
    int[][] stones = {{8, 7}, {1, 1}, {8, 9}, {1, 3}, {7, 8}, {1, 5}, {9, 8}, {1, 7}};
    for (int i = 0; i < stones.length; i++) {
      (i % 2 == 0 ? black : white)
          .act(game, move(i + 1, stones[i][0], stones[i][1]))
          .statusCode(200);
    }

    black
        .get("/games/" + game)
        .body(
            "forbidden",
            hasSize(1),
            "forbidden[0].kind",
            equalTo("double-three"),
            "forbidden[0].stones",
            hasSize(4));
    black
        .act(game, move(9, 8, 8))
        .statusCode(409)
        .body("code", equalTo("forbidden"), "kind", equalTo("double-three"));
  }

  @Test
  void theProOpeningShowsItsZoneAndHoldsToIt() {
    String game = black.play(white, "{'opening':'pro'}");

    black.get("/games/" + game).body("zone.inside", equalTo(true), "zone.from.row", equalTo(10));
    black
        .act(game, move(1, 1, 1))
        .body("code", equalTo("outside-zone"), "detail", containsString("j10"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"AAAAAAAA", "no such id"})
  void anUnknownGameIsNotFound(String id) {
    black.get("/games/" + id).statusCode(404).body("code", equalTo("not-found"));
    black.post("/games/" + id + "/join", "").statusCode(404);
  }

  @Test
  void healthAndMetricsAreServed() {
    black.act(black.play(white, "{}"), move(1, 1, 1));

    given().get("/q/health/live").then().statusCode(200);
    given().get("/q/health/ready").then().statusCode(200).body("checks.name", hasItem("database"));
    assertThat(
            given()
                .header("Authorization", "Bearer " + Metrics.TOKEN)
                .accept("text/plain")
                .get("/q/metrics")
                .asString())
        .containsPattern("omok_games\\{status=\"playing\",?} [1-9]")
        .containsPattern("omok_move_latency_seconds_count [1-9]")
        .contains("omok_sockets ");
  }
}

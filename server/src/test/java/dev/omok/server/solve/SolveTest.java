package dev.omok.server.solve;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.platform.http.Problems;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SolveTest {
  @Test
  void anOpenThreeWinsByFours() {
    post("solve", "{'size': 15, 'rule': 'renju', 'moves': 'h8 a1 i8 a15 j8 o1', 'timeMs': 5000}")
        .statusCode(200)
        .body("outcome", equalTo("win"), "kind", equalTo("vcf"), "line", hasSize(3))
        .body("turn", equalTo("black"), "color", equalTo("black"), "line[2].row", equalTo(8));
  }

  @Test
  void aDoubleThreeWinsByThreats() {
    post("solve", "{'moves': 'h8 a1 i8 a15 j9 o1 j10 o15', 'timeMs': 5000}")
        .body("outcome", equalTo("win"), "kind", equalTo("vct"));
  }

  @Test
  void whatIsNotProvenIsUnknown() {
    for (String moves : List.of("h8 i9", "")) {
      post("solve", "{'moves': '" + moves + "'}")
          .statusCode(200)
          .body("outcome", equalTo("unknown"), "turn", equalTo("black"))
          .body("color", nullValue(), "kind", nullValue(), "line", empty());
    }
  }

  @Test
  void aBoardIsSolvedForTheColourThatIsNamed() {
    String board = "'board': [[1,1,1,1,0,0], [0,2,2,2,2,1]]";
    post("solve", "{" + board + ", 'turn': 'black'}")
        .body("color", equalTo("black"), "line[0]", equalTo(Map.of("row", 1, "col", 5)));
    post("solve", "{" + board + "}")
        .body("color", equalTo("white"), "line[0]", equalTo(Map.of("row", 2, "col", 1)));
  }

  @Test
  void aWinThatWasGivenUpIsListed() {
    post("solve/missed", "{'size': 15, 'moves': 'h8 a1 i8 a15 j8 o1 o15 k8', 'timeMs': 10000}")
        .statusCode(200)
        .body("complete", equalTo(true), "missed.ply", hasItem(7))
        .body("missed[-1].color", equalTo("black"), "missed[-1].kind", equalTo("vcf"))
        .body("missed[-1].line", hasSize(3));
  }

  @Test
  void aWinThatWasPlayedOutIsNotListed() {
    post("solve/missed", "{'moves': 'h8 a1 i8 a15 j8 o1 g8 k8 f8', 'timeMs': 10000}")
        .body("complete", equalTo(true), "missed", empty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve        | {}                                 | Give either
          solve        | {'moves': 'h8', 'board': [[0]]}    | is not a field
          solve        | {'moves': 'h8 h8'}                 | Move 2 is on a stone
          solve        | {'moves': 'h8', 'size': 27}        | from 5 to 26
          solve        | {'moves': 'h8', 'timeMs': 10001}   | from 1 to 10000
          solve        | {'moves': 'h8', 'turn': 'red'}     | one of: black, white
          solve        | {'moves': 'h8', 'rules': 'renju'}  | is not a field
          solve        | {'board': [[0, 3]]}                | Cell 2 of row 1
          solve/missed | {'size': 15}                       | is missing
          solve/missed | {'moves': 'h8 i9 h8'}              | Move 3 is on a stone
          """)
  void badInputIsRefusedWithItsCause(String route, String body, String cause) {
    post(route, body)
        .statusCode(400)
        .contentType(Problems.MEDIA_TYPE)
        .body("detail", containsString(cause));
  }

  @Test
  void aFloodIsTurnedAwayWithATimeToRetry() {
    HttpClient client = HttpClient.newHttpClient();
    HttpRequest slow =
        HttpRequest.newBuilder(URI.create("http://localhost:" + RestAssured.port + "/api/v1/solve"))
            .POST(BodyPublishers.ofString("{\"moves\": \"h8 h9 i9 g7 j8 i7\", \"timeMs\": 200}"))
            .build();
    List<CompletableFuture<HttpResponse<Void>>> sent =
        Stream.generate(() -> client.sendAsync(slow, BodyHandlers.discarding()))
            .limit(10L * Runtime.getRuntime().availableProcessors())
            .toList();
    List<HttpResponse<Void>> answers = sent.stream().map(CompletableFuture::join).toList();
    assertThat(answers).extracting(HttpResponse::statusCode).containsOnly(200, 503);
    assertThat(answers)
        .filteredOn(answer -> answer.statusCode() == 503)
        .allMatch(answer -> answer.headers().firstValue("Retry-After").isPresent());
  }

  private static ValidatableResponse post(String route, String body) {
    return given().body(body.replace('\'', '"')).post("/api/v1/" + route).then();
  }
}

package dev.omok.server.check;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.platform.http.Problems;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class CheckTest {
  static final String RISING_FIVE =
      """
      0 0 0 0 0 0
      0 0 0 0 2 0
      0 0 0 2 0 0
      0 0 2 1 1 0
      0 2 1 1 0 0
      2 0 0 0 0 1
      """;

  private static final String CHECK = "/api/v1/check";

  /** A body as {@code curl --data-binary} sends it. */
  static RequestSpecification sending(byte[] body) {
    String form = "application/x-www-form-urlencoded";
    EncoderConfig untouched = new EncoderConfig().encodeContentTypeAs(form, ContentType.BINARY);
    return given()
        .config(RestAssured.config().encoderConfig(untouched))
        .contentType(form)
        .body(body);
  }

  static RequestSpecification sending(String body) {
    return sending(body.getBytes(UTF_8));
  }

  @Test
  void aGridGetsAVerdict() {
    sending(RISING_FIVE)
        .post(CHECK)
        .then()
        .statusCode(200)
        .contentType("application/json")
        .body("winner", equalTo("white"), "start", equalTo(Map.of("row", 6, "col", 1)))
        .body("lines[0].direction", equalTo("up-right"), "lines[0].stones", hasSize(5));
  }

  @Test
  void plainTextIsTheJudgesOutputForEachBoard() {
    sending(RISING_FIVE).accept("text/plain").post(CHECK).then().body(equalTo("2\n6 1\n"));
    sending(RISING_FIVE + "\n" + "0 0 0 0 0\n".repeat(5))
        .accept("text/plain")
        .post(CHECK)
        .then()
        .body(equalTo("2\n6 1\n0\n"));
  }

  @Test
  void aPictureMarksTheWinningLine() {
    String svg =
        sending(RISING_FIVE)
            .accept("image/svg+xml")
            .post(CHECK)
            .then()
            .contentType("image/svg+xml")
            .extract()
            .asString();
    assertThat(svg).startsWith("<svg").contains("<title>white wins</title>", "class=\"win\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      application/json, text/plain, */* | application/json
      application/json;q=0.5, text/*    | text/plain
      text/html, */*;q=0.8              | application/json
      """)
  void theBestLikedTypeIsSent(String accept, String type) {
    sending(RISING_FIVE)
        .header("Accept", accept)
        .post(CHECK)
        .then()
        .statusCode(200)
        .contentType(type);
  }

  @Test
  void aTypeThatNoVerdictHasIsRefused() {
    sending(RISING_FIVE)
        .accept("text/html")
        .post(CHECK)
        .then()
        .statusCode(406)
        .body("code", equalTo("not-acceptable"));
  }

  @Test
  void theRuleComesFromTheObjectOrElseFromTheQuery() {
    String six = "\"board\": [[1,1,1,1,1,1]]";
    sending("{" + six + "}")
        .post(CHECK)
        .then()
        .body(
            "winner",
            nullValue(),
            "overlines",
            hasSize(1),
            "warnings.code",
            contains("not-square"));
    sending("{" + six + "}")
        .post(CHECK + "?rule=freestyle")
        .then()
        .body("winner", equalTo("black"));
    given()
        .contentType("application/json")
        .body("{" + six + ", \"rule\": \"caro\"}")
        .post(CHECK + "?rule=freestyle")
        .then()
        .body("winner", nullValue());
  }

  @Test
  void aForbiddenPointComesWithItsKindAndStones() {
    String board =
        """
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X . X . .
        . . . X . . .
        . . . . . . .
        . . . . . . .
        """;
    sending(board)
        .post(CHECK + "?rule=renju")
        .then()
        .body(
            "forbidden.kind",
            contains("double-three"),
            "forbidden[0].row",
            equalTo(4),
            "forbidden[0].stones",
            hasSize(4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-windows-949", "GBK", "Shift_JIS"})
  void stonesAreReadInEveryEncoding(String charset) {
    String drawn =
        RISING_FIVE.replace('0', '+').replace('1', '●').replace('2', '○').replace("\n", "\r\n");
    sending(drawn.getBytes(Charset.forName(charset)))
        .accept("text/plain")
        .post(CHECK + "?charset=" + charset)
        .then()
        .body(equalTo("2\n6 1\n"));
  }

  @Test
  void aLongBodyIsJudgedLikeAShortOne() {
    sending(RISING_FIVE + "\n".repeat(20_000)).post(CHECK).then().body("winner", equalTo("white"));
    sending(RISING_FIVE.replaceFirst("1", "3") + "\n".repeat(20_000))
        .post(CHECK)
        .then()
        .statusCode(400)
        .body("code", equalTo("bad-cell"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 0 0/0 0/0 0 0                | ragged-row   | 2 | 4
      0 0 0/0 3 0/0 0 0              | bad-cell     | 2 | 3
      ''                             | empty        | 1 | 1
      {"board": [[0,1],/[0,          | bad-json     | 2 | 4
      {"board": [[0]], "rule": "go"} | unknown-rule | 1 | 26
      (;B[hh])                       | no-board     | 1 | 1
      0 1/1 0//0 1/1 0               | several      | 4 | 1
      """)
  void badInputIsAProblemThatNamesItsPlace(String body, String code, int line, int column) {
    sending(body.replace('/', '\n'))
        .post(CHECK)
        .then()
        .statusCode(400)
        .contentType(Problems.MEDIA_TYPE)
        .body("code", equalTo(code), "line", equalTo(line), "column", equalTo(column));
  }

  @Test
  void anUnknownRuleIsRefusedWithTheKnownOnes() {
    sending(RISING_FIVE)
        .post(CHECK + "?rule=go")
        .then()
        .statusCode(400)
        .body("detail", containsString("renju"));
  }

  @Test
  void anOversizedBodyIsRefused() {
    sending(new byte[(1 << 20) + 1])
        .post(CHECK)
        .then()
        .statusCode(413)
        .body("code", equalTo("too-large"));
  }
}

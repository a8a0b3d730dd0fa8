package dev.omok.server.check;

import static dev.omok.server.check.CheckTest.sending;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.endsWith;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RecordsTest {
  private static final String CHECK = "/api/v1/records/check";
  private static final String CONVERT = "/api/v1/records/convert";
  private static final String INSPECT = "/api/v1/inspect";
  private static final String MOVES = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
  private static final String ONE_BAD_OF_THREE = "(;B[hh])\n(;B[h8])\n(;B[aa];W[];B[bb])";

  @ParameterizedTest
  @ValueSource(
      strings = {
        MOVES,
        "(;B[hh];W[ao];B[ih];W[an];B[jh];W[am];B[kh];W[al];B[lh])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8\r\n1,15\r\n9,8\r\n1,14\r\n10,8\r\n1,13\r\n11,8\r\n1,12\r\n12,8\r\n",
        "[GameType \"61,15\"]\n\n1. h8 a1 2. i8 black 3. a2 j8 4. a3 k8 5. a4 l8 0-1"
      })
  void everyFormatIsReplayed(String record) {
    sending(record)
        .post(CHECK)
        .then()
        .statusCode(200)
        .rootPath("games[0]")
        .body(
            "winner",
            equalTo("black"),
            "reason",
            equalTo("five"),
            "ply",
            equalTo(9),
            "size",
            equalTo(15))
        .body(
            "moves[1]",
            equalTo(Map.of("row", 15, "col", 1)),
            "line",
            hasSize(5),
            "warnings",
            empty());
  }

  @Test
  void theQueryGivesTheRuleAndSize() {
    sending("g8 a1 i8 a2 h7 a3 h9 a5 h8")
        .post(CHECK + "?rule=renju&size=19")
        .then()
        .rootPath("games[0]")
        .body(
            "winner",
            equalTo("white"),
            "reason",
            equalTo("forbidden"),
            "moves[0].row",
            equalTo(12));
  }

  @Test
  void aBadGameStandsInItsPlace() {
    sending(ONE_BAD_OF_THREE)
        .post(CHECK)
        .then()
        .statusCode(200)
        .body("games[1].error.code", equalTo("bad-record"), "games[1].error.line", equalTo(2))
        .body(
            "games[2].moves[1]",
            nullValue(),
            "games[2].colors",
            contains("black", "white", "black"));
  }

  @ParameterizedTest
  @CsvSource({
    "x-windows-949, 김민준, 똠방각하",
    "GBK, 王小明, 张伟",
    "Shift_JIS, 中村しげる, 山田能",
    "UTF-16, 김민준, 王小明"
  })
  void namesSurviveEveryEncoding(String charset, String black, String white) {
    byte[] sgf =
        ("(;CA[" + charset + "]PB[" + black + "]PW[" + white + "];B[hh])")
            .getBytes(Charset.forName(charset));
    sending(sgf)
        .post(CHECK)
        .then()
        .body("games[0].names", equalTo(Map.of("black", black, "white", white)));
    sending(sgf).post(CONVERT + "?to=psq").then().body(containsString(black + "\r\nhomo-" + white));
  }

  @ParameterizedTest
  @CsvSource({
    "sgf, application/x-go-sgf, ;B[hh];W[ao]",
    "psq, text/plain, '12,8,0'",
    "moves, text/plain, k8 a4 l8",
    "grid, text/plain, 0 1 1 1 1 1 0",
    "svg, image/svg+xml, >9</text>"
  })
  void aGameIsWrittenInEveryFormat(String format, String type, String part) {
    String text =
        sending(MOVES)
            .post(CONVERT + "?to=" + format)
            .then()
            .statusCode(200)
            .contentType(type)
            .extract()
            .asString();
    assertThat(text).contains(part);
  }

  @Test
  void oneGameOfManyCanBeConverted() {
    sending(ONE_BAD_OF_THREE)
        .post(CONVERT + "?to=moves&game=3")
        .then()
        .body(equalTo("a15 pass b14\n"));
  }

  @Test
  void inspectingABoardGivesItBackWithItsVerdict() {
    sending("XXXXX\n\n0 3")
        .post(INSPECT + "?rule=caro")
        .then()
        .statusCode(200)
        .body(
            "boards[0].board", contains(List.of(1, 1, 1, 1, 1)), "boards[0].rule", equalTo("caro"))
        .body(
            "boards[0].verdict.winner",
            equalTo("black"),
            "boards[1].error.code",
            equalTo("bad-cell"),
            "games",
            empty());
  }

  @Test
  void inspectingARecordGivesItsGames() {
    sending(ONE_BAD_OF_THREE)
        .post(INSPECT)
        .then()
        .body("games.reason", contains("unfinished", null, "unfinished"), "boards", empty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      records/check                   | 0 1 2                | no-game
      records/check                   | (;B[hh]              | bad-record
      records/check                   | (;SZ[99])            | bad-size
      records/check?size=4            | h8                   | bad-request
      records/convert                 | h8                   | bad-request
      records/convert?to=sgf          | (;B[hh])(;B[h8])     | bad-record
      records/convert?to=psq          | h8 pass i9           | unwritable
      records/convert?to=svg          | (;B[hh])(;B[aa])     | several
      records/convert?to=svg&game=3   | (;B[hh])(;B[aa])     | no-game
      inspect                         | nothing to see here  | no-board
      """)
  void whatCannotBeDoneIsAProblem(String route, String body, String code) {
    sending(body).post("/api/v1/" + route).then().statusCode(400).body("code", equalTo(code));
  }

  @Test
  void tooManyGamesAreRefused() {
    sending("(;)".repeat(Upload.MAX_ENTRIES + 1))
        .post(CHECK)
        .then()
        .statusCode(413)
        .body("code", equalTo("over-limit"));
  }

  @Test
  void aReplayHasTheRecordedResultAndSaysWhereItsSettingsCameFrom() {
    sending("(;RE[B+R]EV[Cup];B[hh])")
        .post(CHECK + "?rule=omok")
        .then()
        .rootPath("games[0]")
        .body("reason", equalTo("unfinished"))
        .body("recorded", equalTo(Map.of("winner", "black", "reason", "resignation")))
        .body("info.event", equalTo("Cup"))
        .body("ruleSource", equalTo("picked"), "sizeSource", equalTo("assumed"));
  }

  @ParameterizedTest
  @CsvSource({"'', renju, stated", "&forceRule=true, caro, picked"})
  void aJsonBoardsRuleStandsUnlessTheCallersIsForced(String more, String rule, String source) {
    sending("{\"board\": [[1]], \"rule\": \"renju\"}")
        .post(INSPECT + "?rule=caro" + more)
        .then()
        .body("boards[0].rule", equalTo(rule), "boards[0].ruleSource", equalTo(source));
  }

  @Test
  void aGuessIsAWarningUntilTheQuerySettlesIt() {
    String noughts = "OOOOO\nXXXX.\n" + ".....\n".repeat(3);
    String moves = "g8 a1 h8 a3 j8 a5 k8 a7 l8";
    sending(noughts).post("/api/v1/check").then().body("warnings.code", contains("o-may-be-black"));
    sending(noughts).post("/api/v1/check?black=o").then().body("winner", equalTo("black"));
    sending(moves).post(CHECK).then().body("games[0].warnings.code", contains("i-may-be-skipped"));
    sending(moves).post(CHECK + "?columns=skip-i").then().body("games[0].winner", equalTo("black"));
  }

  @Test
  void textThatDoesNotDecodeIsJudgedButNotConverted() {
    byte[] sgf = "(;PB[Иван];B[hh])".getBytes(Charset.forName("windows-1251"));
    sending(sgf).post(CHECK).then().body("games[0].warnings[0].code", equalTo("wrong-charset"));
    sending(sgf)
        .post(CONVERT + "?to=sgf")
        .then()
        .statusCode(400)
        .body("code", equalTo("wrong-charset"));
  }

  @Test
  void aGameCanBeConvertedAsItStoodAtAMove() {
    sending("h8 i9 j10 1-0")
        .post(CONVERT + "?to=text&ply=2")
        .then()
        .body(equalTo("rule=standard size=15\nh8 i9\n"));
  }

  @Test
  void aCharsetCanBeNamed() {
    given()
        .body("(;PB[許功蓋];B[hh])".getBytes(Charset.forName("Big5")))
        .post(CHECK + "?charset=Big5")
        .then()
        .body("games[0].names.black", equalTo("許功蓋"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"charset=klingon", "black=z", "columns=1", "forceRule=yes", "toCharset=GBK"})
  void aWrongOptionIsRefusedByItsName(String option) {
    sending(MOVES)
        .post(CONVERT + "?to=sgf&" + option)
        .then()
        .statusCode(400)
        .body("detail", containsString(option.substring(0, option.indexOf('='))));
  }

  @Test
  void aTreeGoesToALibraryAndBack() {
    byte[] library =
        sending("(;B[hh]C[黑棋必胜](;W[aa])(;W[bb]))")
            .post(CONVERT + "?to=lib&toCharset=GBK")
            .then()
            .contentType("application/octet-stream")
            .extract()
            .asByteArray();
    given()
        .body(library)
        .post(CONVERT + "?to=sgf&charset=GBK")
        .then()
        .body(endsWith(";B[hh]C[黑棋必胜]\n(;W[aa])\n(;W[bb]))\n"));
  }

  @Test
  void aTreeTooLargeToConvertIsStillChecked() {
    String sgf = "(;B[hh]" + "(;W[aa])\n".repeat(250_000) + ")";
    sending(sgf)
        .post(CONVERT + "?to=sgf")
        .then()
        .statusCode(413)
        .body("code", equalTo("over-limit"));
    sending(sgf).post(CONVERT + "?to=text").then().body(equalTo("rule=standard size=15\nh8 a15\n"));
  }
}

package dev.omok.server.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class AnalysisTest {
  private Person caller;

  @BeforeEach
  void arrive() {
    caller = Api.local().person("Student");
  }

  @Test
  void aPositionHasAsManyLinesAsAreAskedFor() {
    caller
        .post("/analyse", "{'size': 15, 'moves': 'h8 h9 i9', 'lines': 2, 'timeMs': 1}")
        .statusCode(200)
        .body("turn", equalTo("white"), "lines", hasSize(2), "complete", equalTo(false));
    caller
        .post("/analyse", "{'board': [[1,1,1,1,0,0], [0,2,2,2,2,1]], 'turn': 'white', 'lines': 1}")
        .body("lines[0].winRate", equalTo(0f), "lines[0].moves[0].col", equalTo(1));
  }

  @Test
  void threatsNameTheirShapeAndAForbiddenPointIsNone() {
    String moves = "'size': 15, 'moves': 'f8 a1 g8 a3 h9 a5 h10 o7'";
    caller
        .post("/analyse/threats", "{" + moves + "}")
        .body("threats.motif", equalTo(List.of("double-three")));
    caller
        .post("/analyse/threats", "{'rule': 'renju', " + moves + "}")
        .body("threats", hasSize(0), "verdict.forbidden.kind", equalTo(List.of("double-three")));
  }

  @Test
  void aReviewThatIsCutShortGoesOnWhenItIsAskedForAgain() {
    String game = "{'size': 15, 'moves': 'h8 h9 i8 i9 j8 a1 k8 g8 l8', 'from': 5, 'timeMs': 20}";
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(1))
        .until(
            () -> caller.post("/review", game).statusCode(200).extract().<Boolean>path("complete"));
    caller
        .post("/review", game)
        .body("lostAt", equalTo(6), "moves.ply", equalTo(List.of(5, 6, 7, 8, 9)))
        .body("moves[1].mark", equalTo("blunder"), "moves[1].allowed.motif", equalTo("open-four"));
  }

  @Test
  void aRecordsOwnOpeningGetsNoMarksUnlessTheRequestNamesAnother() {
    String game = "{'moves': '(;ON[Swap2];B[aa];W[hh])'%s}";

    caller.post("/review", game.formatted("")).body("moves[0].mark", nullValue());
    caller
        .post("/review", game.formatted(", 'opening': 'free'"))
        .body("moves[0].mark", equalTo("blunder"));
    caller
        .post("/review", game.formatted(", 'opening': 'free', 'openingStones': 1"))
        .body("moves[0].mark", nullValue());
    caller
        .post("/review", game.formatted(", 'openingStones': -1"))
        .statusCode(400)
        .body("detail", containsString("from 0 to 700"));
    caller
        .post("/records/check", "(;ON[Set to move 9999];B[aa];W[hh])")
        .body("games[0].openingStones", equalTo(225));
  }

  @Test
  void aGameLostByAFoulIsReviewedAndItsBetterMovePassesAsATry() {
    String game =
        "{'rule': 'renju', 'opening': 'swap2', 'moves': '(;SZ[15]AB[fh][gh][hg][hf]AW[gg][ff][ig][ie];B[hh])'";
    Map<String, Integer> best =
        caller
            .post("/review", game + "}")
            .body("lostAt", equalTo(1), "moves[0].foul", equalTo("double-three"))
            .extract()
            .path("moves[0].best");
    String tried = game + ", 'ply': 1, 'row': %d, 'col': %d}";

    caller
        .post("/review/try", tried.formatted(best.get("row"), best.get("col")))
        .body("ply", equalTo(1), "mark", nullValue());
    caller.post("/review/try", tried.formatted(8, 8)).body("mark", equalTo("blunder"));
  }

  @Test
  void theEngineIsRefusedToAPlayerOnTheirOwnGameUntilItIsOver() {
    Person opponent = Api.local().person("Opponent");
    String game = caller.play(opponent, "{'size': 15}");
    for (int ply = 1; ply <= 6; ply++) {
      (ply % 2 == 1 ? caller : opponent)
          .act(game, Person.move(ply, 8 - (ply + 1) % 2, 7 + (ply + 1) / 2))
          .statusCode(200);
    }
    String question = "{'size': 15, 'moves': 'h8 h9 i8 i9 j8 j9'";

    for (String route :
        List.of("/solve", "/solve/missed", "/analyse", "/analyse/threats", "/review")) {
      caller.post(route, question + "}").statusCode(403).body("code", equalTo("game-in-progress"));
    }
    opponent.post("/review/try", question + ", 'ply': 6, 'row': 8, 'col': 7}").statusCode(403);
    Api.local().person("Watcher").post("/solve", question + "}").statusCode(200);
    caller.post("/analyse/threats", "{'size': 15, 'moves': 'h8 h9 i8 i9 j8'}").statusCode(200);
    opponent.act(game, "{'type':'resign'}");
    caller.post("/solve", question + "}").statusCode(200);
  }

  @Test
  void aCrowdGetsPartialAnswersAndItsWorkStopsWhenItHasLeft() {
    List<CompletableFuture<Integer>> crowd = new ArrayList<>();
    ExecutorService threads = Executors.newCachedThreadPool();
    for (int i = 1; i <= 24; i++) {
      String body = "{'size': 26, 'moves': 'm13 z" + i + " n14 m14', 'timeMs': 50}";
      String route = i % 2 == 0 ? "/analyse" : "/review";
      crowd.add(
          CompletableFuture.supplyAsync(
              () -> caller.post(route, body).extract().statusCode(), threads));
    }
    assertThat(crowd).map(CompletableFuture::join).containsOnly(200);
    threads.shutdown();
    await()
        .atMost(Duration.ofSeconds(30))
        .until(
            () ->
                Metrics.text(caller.api())
                    .lines()
                    .filter(line -> line.startsWith("omok_engine_waiting"))
                    .map(line -> line.replaceFirst(".* ", ""))
                    .distinct()
                    .toList()
                    .equals(List.of("0.0")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /analyse | {'moves': 'h8', 'lines': 9}   | from 1 to 8
          /analyse | {'moves': 'h8', 'line': 1}    | timeMs, lines
          /review  | {'moves': 'h8 i9 h8'}         | Move 3 is on a stone
          /review  | {'moves': 'h8 i9', 'from': 3} | one of the game's moves
          /review/try | {'moves': 'h8 i9', 'ply': 3, 'row': 1, 'col': 1} | one of the game's moves
          /review/try | {'moves': 'h8 i9', 'ply': 2, 'row': 8, 'col': 8} | on a stone
          /review/try | {'moves': 'h8 i9', 'ply': 2, 'row': 0, 'col': 8} | off the board
          """)
  void badInputIsRefusedWithItsCause(String route, String body, String cause) {
    caller.post(route, body).statusCode(400).body("detail", containsString(cause));
  }
}

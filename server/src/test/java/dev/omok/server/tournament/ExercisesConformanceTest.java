package dev.omok.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tie-break exercises of FIDE's Technical Commission, entered as an organiser would. */
@QuarkusTest
class ExercisesConformanceTest {
  private static final int ROUNDS = 5;
  private static final Map<String, String> FIRST_SEATS_RESULTS =
      Map.of(
          "win", "first",
          "loss", "second",
          "draw", "draw",
          "forfeit-win", "first-by-forfeit",
          "forfeit-loss", "second-by-forfeit");

  @ParameterizedTest
  @ValueSource(strings = {"swiss", "round-robin"})
  void everyPublishedValueComesOut(String system) throws IOException {
    String corpus = System.getenv("OMOK_CORPUS");
    assumeTrue(corpus != null && !corpus.isBlank(), "OMOK_CORPUS is not set");
    List<String[]> lines =
        Files.readAllLines(Path.of(corpus, "tournaments", system + ".tsv")).stream()
            .map(line -> line.split("\t", -1))
            .toList();
    List<String[]> rows = lines.subList(1, lines.size());
    Cup cup =
        Cup.of(
            Api.local().account("o" + UUID.randomUUID().toString().substring(0, 8)),
            "{'name':'Exercise','system':'" + system + "','rounds':5,'overTheBoard':true}",
            0);
    List<String> ids = cup.add(rows.stream().map(row -> row[0]).toArray(String[]::new));

    for (int round = 1; round <= ROUNDS; round++) {
      enter(cup, round, rows, ids);
    }

    JsonNode end = cup.read();
    assertThat(end.get("ending").asText()).isEqualTo("complete");
    assertThat(end.get("standings")).hasSameSizeAs(rows);
    for (JsonNode standing : end.get("standings")) {
      String[] row = rows.get(ids.indexOf(standing.at("/player/id").asText()));
      for (int column = ROUNDS + 1; column < row.length; column++) {
        String figure = lines.get(0)[column];
        assertThat(standing.findValue(figure).asDouble())
            .as("%s of player %s", figure, row[0])
            .isEqualTo(Double.parseDouble(row[column]));
      }
    }
  }

  private static void enter(Cup cup, int round, List<String[]> rows, List<String> ids) {
    List<String> games = new ArrayList<>();
    List<String> byes = new ArrayList<>();
    List<String> results = new ArrayList<>();
    for (int player = 0; player < rows.size(); player++) {
      String[] cell = rows.get(player)[round].split(" ", -1);
      if (cell[0].endsWith("bye")) {
        byes.add("{'first':'%s','result':'%s'}".formatted(ids.get(player), cell[0]));
      } else if (cell.length == 3 && cell[2].equals("first")) {
        String opponent = ids.get(Integer.parseInt(cell[1]) - 1);
        games.add("{'first':'%s','second':'%s'}".formatted(ids.get(player), opponent));
        results.add(FIRST_SEATS_RESULTS.get(cell[0]));
      }
    }
    games.addAll(byes);
    cup.order("PUT", "pairings", "{'round':" + round + ",'pairings':" + games + "}")
        .statusCode(200);
    cup.order("POST", "start", "{'round':" + round + "}").statusCode(200);
    for (int board = 1; board <= results.size(); board++) {
      cup.score(round, board, results.get(board - 1)).statusCode(200);
    }
  }
}

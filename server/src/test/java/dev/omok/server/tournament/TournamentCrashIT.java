package dev.omok.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.Postgres;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes run one tournament, and in every round one is killed as the last result comes in. */
class TournamentCrashIT {
  private static final int ROUNDS = 3;
  private static final int PLAYERS = 7;

  @Test
  void noRoundIsPairedTwiceAndEveryResultCountsOnce(@TempDir Path folder)
      throws IOException, SQLException {
    try (Postgres postgres = new Postgres();
        ServerProcess one = new ServerProcess(folder);
        ServerProcess other = new ServerProcess(folder)) {
      String url = postgres.newDatabase();
      List<ServerProcess> nodes =
          List.of(one.with("OMOK_DB_URL", url).launch(), other.with("OMOK_DB_URL", url).launch());
      Cup cup =
          Cup.of(
              one.ready().account("organiser"),
              "{'name':'Storm','rounds':" + ROUNDS + "}",
              PLAYERS);
      Cup elsewhere = cup.on(other.ready());
      CompletableFuture<Cup> race = CompletableFuture.supplyAsync(elsewhere::start);
      cup.start();
      race.join();

      Map<String, Double> scores = new HashMap<>();
      for (int round = 1; round <= ROUNDS; round++) {
        ServerProcess victim = nodes.get(round % 2);
        cup = cup.on(nodes.get(1 - round % 2).ready());
        playThroughAKill(cup, round, victim);
        if (round < ROUNDS) {
          victim.launch();
        }
      }

      JsonNode end = cup.end();
      List<JsonNode> pairings = end.get("pairings").valueStream().toList();
      assertThat(pairings).hasSize(ROUNDS * (PLAYERS + 1) / 2);
      assertThat(pairings.stream().map(pairing -> Set.copyOf(pairing.findValuesAsText("id"))))
          .doesNotHaveDuplicates();
      for (JsonNode pairing : pairings) {
        String loser = pairing.hasNonNull("second") ? cup.junior(pairing).id() : "";
        pairing
            .findValuesAsText("id")
            .forEach(id -> scores.merge(id, id.equals(loser) ? 0.0 : 1.0, Double::sum));
      }
      assertThat(end.get("standings"))
          .hasSize(PLAYERS)
          .allSatisfy(
              row ->
                  assertThat(row.get("score").asDouble())
                      .isEqualTo(scores.get(row.at("/player/id").asText())));
      Api survivor = cup.organiser().api();
      assertThat(
              cup.players().stream()
                  .flatMap(
                      player ->
                          player
                              .on(survivor)
                              .get("/players/me/games")
                              .extract()
                              .<List<String>>path("games.id")
                              .stream()))
          .as("no game was made outside the pairings")
          .hasSameElementsAs(
              pairings.stream()
                  .filter(pairing -> pairing.hasNonNull("gameId"))
                  .map(pairing -> pairing.get("gameId").asText())
                  .toList());
    }
  }

  /**
   * The kill comes before the last ending is confirmed or just after, while the next round is being
   * paired.
   */
  private static void playThroughAKill(Cup cup, int round, ServerProcess victim)
      throws IOException {
    List<JsonNode> games = cup.games(round);
    games.stream().skip(1).forEach(cup::decide);
    String last = games.get(0).get("gameId").asText();
    Person loser = cup.junior(games.get(0));
    TestSocket socket = loser.on(victim.ready()).sit(last).send("{'type':'resign'}");
    if (round != 2) {
      socket.next("end");
    }
    victim.kill();
    assertThat(loser.act(last, "{'type':'resign'}").extract().statusCode()).isIn(200, 409);
  }
}

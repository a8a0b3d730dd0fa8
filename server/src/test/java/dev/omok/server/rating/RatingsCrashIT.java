package dev.omok.server.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.league.rating.Rating;
import dev.omok.league.rating.Rivalry;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.Postgres;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills servers while rated games end, and works every rating out again from the games. */
class RatingsCrashIT {
  private static final int KILLS = 10;
  private static final String RATED = "{'rated':true,'clock':{'initialSeconds':600}}";

  @TempDir Path folder;
  private final Random random = new Random(1);

  @Test
  void onSqlite() throws IOException {
    try (ServerProcess server = new ServerProcess(folder)) {
      playThroughKills(List.of(server));
    }
  }

  @Test
  void onTwoNodes() throws IOException, SQLException {
    try (Postgres postgres = new Postgres();
        ServerProcess one = new ServerProcess(folder);
        ServerProcess other = new ServerProcess(folder)) {
      String url = postgres.newDatabase();
      playThroughKills(List.of(one.with("OMOK_DB_URL", url), other.with("OMOK_DB_URL", url)));
    }
  }

  private void playThroughKills(List<ServerProcess> nodes) throws IOException {
    for (ServerProcess node : nodes) {
      node.start();
    }
    Person one = nodes.get(0).api().account("one");
    Person other = nodes.get(0).api().account("other");
    for (int kill = 0; kill < KILLS; kill++) {
      ServerProcess victim = nodes.get(kill % nodes.size());
      Api survivor = nodes.get((kill + 1) % nodes.size()).api();
      Person resigning = (random.nextBoolean() ? one : other).on(victim.api());
      // One game ends on the other node, and the next takes its server with it as it ends.
      one.on(survivor).act(begin(one.on(survivor), other.on(survivor)), "{'type':'resign'}");
      String game = begin(one.on(survivor), other.on(survivor));
      TestSocket socket = resigning.sit(game);
      socket.send("{'type':'resign'}");
      if (kill % 2 == 0 || random.nextBoolean()) {
        socket.next("end");
      }
      victim.kill();
      victim.start();
      // If the resignation died with the server, the game ends now.
      resigning.on(victim.api()).act(game, "{'type':'resign'}");
    }

    Person reader = one.on(nodes.get(0).api());
    List<Integer> expected =
        ratingsOfBlack(reader.get("/users/one/games").extract().as(JsonNode.class));
    assertThat(expected).hasSize(2 * KILLS);
    reader.get("/users/one").body("ratings.standard.history.rating", equalTo(expected));
    reader.get("/users/other").body("ratings.standard.games", equalTo(expected.size()));
  }

  private static String begin(Person black, Person white) {
    return Games.begun(black.play(white, RATED), black, white);
  }

  private static List<Integer> ratingsOfBlack(JsonNode page) {
    List<JsonNode> games =
        new ArrayList<>(
            page.get("games").valueStream().filter(game -> game.hasNonNull("result")).toList());
    Collections.reverse(games);
    List<Integer> history = new ArrayList<>();
    Rating black = Rating.START;
    Rating white = Rating.START;
    int lead = 0;
    Instant last = Instant.parse(games.get(0).get("updatedAt").asText());
    for (JsonNode game : games) {
      Instant end = Instant.parse(game.get("updatedAt").asText());
      double score = game.at("/result/winner").asText().equals("black") ? 1 : 0;
      Rating rested = black.afterRest(Duration.between(last, end));
      white = white.afterRest(Duration.between(last, end));
      black = rested.afterGame(white, score, new Rivalry(lead));
      white = white.afterGame(rested, 1 - score, new Rivalry(lead));
      lead += score == 1 ? 1 : -1;
      history.add((int) Math.round(black.value()));
      last = end;
    }
    return history;
  }
}

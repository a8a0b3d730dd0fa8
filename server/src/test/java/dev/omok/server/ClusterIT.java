package dev.omok.server;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import dev.omok.server.testing.Person;
import dev.omok.server.testing.Postgres;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real nodes on one PostgreSQL, with the players of each game on different ones. */
class ClusterIT {
  private static Postgres postgres;
  private static ServerProcess one;
  private static ServerProcess two;

  private Person black;
  private Person white;
  private String game;

  @TempDir static Path folder;

  @AfterAll
  static void stopNodes() throws IOException {
    if (postgres != null) {
      one.close();
      two.close();
      postgres.close();
    }
  }

  @BeforeEach
  void startAGame() throws IOException, SQLException {
    if (postgres == null) {
      startNodes();
    }
    black = one.api().person("Black");
    white = two.api().person("White");
    game = black.play(white, "{'clock':{'initialSeconds':600}}");
  }

  /** Both at once on an empty database, so that they also race to migrate it. */
  private static void startNodes() throws IOException, SQLException {
    postgres = new Postgres();
    String url = postgres.newDatabase().replaceFirst("\\?.*", "");
    one =
        new ServerProcess(folder)
            .with("OMOK_DB_URL", url)
            .with("OMOK_DB_USER", Postgres.USER)
            .launch();
    two =
        new ServerProcess(folder)
            .with("OMOK_DB_URL", url)
            .with("OMOK_DB_USER", Postgres.USER)
            .launch();
    one.ready();
    two.ready();
  }

  @Test
  void movesChatPresenceAndNamesCrossNodes() {
    try (TestSocket first = black.sit(game)) {
      try (TestSocket second = white.sit(game)) {
        first.next("presence", presence -> presence.path("white").asBoolean());
        first.send(move(1, 10, 10));
        assertThat(second.next("move").path("row").asInt()).isEqualTo(10);
        second.send("{'type':'chat','text':'안녕'}");
        assertThat(first.next("chat").path("text").asText()).isEqualTo("안녕");
        white.request().body(Map.of("name", "백")).patch("/api/v1/players/me");
        assertThat(first.next("state").at("/game/players/white/name").asText()).isEqualTo("백");
      }
      first.next("presence", presence -> !presence.path("white").asBoolean());
    }
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void ofTwoMovesRacingForOneTurnOneIsPlayedAndBothNodesAgree() {
    for (int ply = 1; ply <= 18; ply++) {
      Person mover = ply % 2 == 1 ? black : white;
      int turn = ply;
      var viaOne =
          CompletableFuture.supplyAsync(
              () -> mover.on(one.api()).act(game, move(turn, 1, turn)).extract().statusCode());
      int viaTwo = mover.on(two.api()).act(game, move(turn, 3, turn)).extract().statusCode();

      assertThat(List.of(viaOne.join(), viaTwo)).containsExactlyInAnyOrder(200, 409);
      assertThat(one.api().game(game).path("moves"))
          .hasSize(ply)
          .isEqualTo(two.api().game(game).path("moves"));
    }
  }

  @Test
  void quickMatchPairsAcrossNodes() {
    black.post("/quick-match", "{}").body("status", equalTo("waiting"));

    String paired =
        white
            .post("/quick-match", "{}")
            .body("status", equalTo("matched"))
            .extract()
            .path("gameId");

    black.get("/quick-match").body("gameId", equalTo(paired));
  }

  @Test
  void aFlagThatBothNodesWatchFallsOnce() {
    String bullet = black.play(white, "{'clock':{'initialSeconds':1}}");
    try (TestSocket first = black.sit(bullet);
        TestSocket second = white.sit(bullet)) {
      black.act(bullet, move(1, 1, 1));
      white.act(bullet, move(2, 2, 2));

      for (TestSocket socket : List.of(first, second)) {
        assertThat(socket.next("end").path("reason").asText()).isEqualTo("timeout");
        assertThat(socket.everything()).containsOnlyOnce("\"type\":\"end\"");
      }
      assertThat(one.api().game(bullet).path("version").asInt()).isEqualTo(5);
    }
  }

  @Test
  void whenANodeIsKilledItsPlayerCarriesOnThroughTheOther() throws IOException {
    try (TestSocket second = white.sit(game)) {
      black.sit(game).send(move(1, 10, 10)).next("move");
      second.next("presence", presence -> presence.path("black").asBoolean());

      one.kill();
      one.launch();

      second.next("presence", presence -> !presence.path("black").asBoolean());
      second.send(move(2, 9, 9)).next("move", stone -> stone.path("ply").asInt() == 2);
      try (TestSocket again = black.on(two.api()).hello(game)) {
        assertThat(again.next("state").at("/game/moves")).hasSize(2);
        again.send(move(3, 8, 8));
        second.next("move", stone -> stone.path("ply").asInt() == 3);
      }
    } finally {
      one.ready();
    }
  }

  @Test
  void whilePostgresIsDownMovesAreRefusedAndThenTheSameSocketsPlayOn() throws IOException {
    try (TestSocket first = black.sit(game);
        TestSocket second = white.sit(game)) {
      first.send(move(1, 10, 10));
      second.next("move");

      postgres.crash();
      try {
        assertThat(second.refusal(move(2, 9, 9))).isEqualTo("store-unavailable");
        two.api().request().get("/q/health/ready").then().statusCode(503);
        two.api().request().get("/q/health/live").then().statusCode(200);
      } finally {
        postgres.start();
      }
      for (ServerProcess node : List.of(one, two)) {
        await()
            .atMost(Duration.ofSeconds(30))
            .untilAsserted(
                () -> node.api().request().get("/q/health/ready").then().statusCode(200));
      }

      second.send(move(2, 9, 9));
      assertThat(
              first.next("move", stone -> stone.path("ply").asInt() == 2).path("version").asInt())
          .isEqualTo(4);
      await()
          .untilAsserted(
              () -> {
                try (TestSocket watcher = one.api().watch(game)) {
                  assertThat(watcher.next("state").at("/presence/white").asBoolean()).isTrue();
                }
              });
    }
  }
}

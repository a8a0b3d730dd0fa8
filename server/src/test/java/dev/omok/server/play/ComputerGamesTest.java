package dev.omok.server.play;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ComputerGamesTest {
  private Person person;

  @BeforeEach
  void arrive() {
    person = Api.local().person("Alone");
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "freestyle", "renju", "omok", "caro"})
  void theComputerBeatsSomeoneWhoNeverBlocks(String rule) {
    String game =
        person.create("{'computer':3,'rule':'" + rule + "','clock':{'initialSeconds':60}}");
    try (TestSocket socket = person.sit(game)) {
      JsonNode last;
      int ply = 1;
      int tries = 0;
      do {
        socket.send(move(ply, 1 + 2 * (tries / 7), 1 + 2 * (tries++ % 7)));
        last =
            socket.next(
                message ->
                    message.path("color").asText().equals("white")
                        || message.has("code")
                        || message.has("reason"));
        ply += last.has("row") ? 2 : 0;
      } while (!last.has("reason"));

      assertThat(last.path("winner").asText()).isEqualTo("white");
      assertThat(last.at("/game/players/white/computer").asInt()).isEqualTo(3);
    }
  }

  @ParameterizedTest
  @CsvSource({"free, 1", "pro, 1", "long-pro, 1", "swap2, 3"})
  void asBlackItOpensAsTheOpeningDemands(String opening, int stones) {
    String game =
        person.create(
            "{'computer':1,'color':'white','size':9,'opening':'"
                + opening
                + "','clock':{'initialSeconds':3}}");

    await()
        .untilAsserted(
            () ->
                person
                    .get("/games/" + game)
                    .body("turn", equalTo("white"), "moves", hasSize(stones)));
  }

  @Test
  void itChoosesAColourInSwap2() {
    String game = person.create("{'computer':2,'opening':'swap2','clock':{'initialSeconds':3}}");
    try (TestSocket socket = person.sit(game)) {
      socket.send(move(1, 10, 10)).send(move(2, 1, 1)).send(move(3, 10, 11));

      assertThat(socket.next("choose").path("choice").asText()).isEqualTo("black");
    }
  }

  @Test
  void itGrantsATakebackDeclinesADrawAndAcceptsARematch() {
    try (TestSocket socket = person.sit(person.create("{'computer':1}"))) {
      socket.send(move(1, 10, 10)).next("move", stone -> stone.path("ply").asInt() == 2);

      assertThat(
              socket
                  .send("{'type':'offer','kind':'takeback'}")
                  .next("takeback")
                  .path("plies")
                  .asInt())
          .isZero();
      assertThat(
              socket.send("{'type':'offer','kind':'draw'}").next("decline").path("kind").asText())
          .isEqualTo("draw");
      String next =
          socket
              .send("{'type':'resign'}")
              .send("{'type':'offer','kind':'rematch'}")
              .next("rematch")
              .path("gameId")
              .asText();
      await()
          .untilAsserted(
              () ->
                  person
                      .get("/games/" + next)
                      .body("players.black.computer", equalTo(1), "moves", hasSize(1)));
    }
  }
}

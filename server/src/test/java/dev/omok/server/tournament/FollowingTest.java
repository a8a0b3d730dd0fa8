package dev.omok.server.tournament;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What players and onlookers are told of a tournament. */
@QuarkusTest
class FollowingTest {
  private static Person organiser;

  @BeforeEach
  void signUp() {
    if (organiser == null || !organiser.api().equals(Api.local())) {
      organiser = Api.local().account("o" + UUID.randomUUID().toString().substring(0, 8));
    }
  }

  @Test
  void theSocketTellsTheStateAndThenOnlyWhatChanges() {
    Cup cup = Cup.of(organiser, "{'name':'Live','game':{'clock':{'initialSeconds':300}}}", 3);
    try (TestSocket socket = follow(cup.id())) {
      assertThat(socket.next("state").at("/tournament/standings")).hasSize(3);

      cup.enter();
      assertThat(socket.next("changes").get("rows").findValuesAsText("name")).containsExactly("P4");
      JsonNode game = cup.start().games(1).get(0);
      assertThat(socket.next("boards").get("boards")).hasSize(2);
      cup.at(game, "first").act(game.get("gameId").asText(), move(1, 8, 8));
      JsonNode moved = socket.next("boards", message -> !message.at("/boards/0/moves").isEmpty());
      assertThat(moved.get("boards")).hasSize(1);
      assertThat(moved.at("/boards/0/clock/whiteMs").asInt()).isEqualTo(300_000);

      cup.decide(game);
      JsonNode scored = socket.next("changes");
      assertThat(scored.get("pairings")).hasSize(1);
      assertThat(scored.get("rows")).isEmpty();
      assertThat(scored.at("/figures/0/2").asDouble()).isOne();

      cup.players().get(0).send("PATCH", "/players/me", "{'name':'Renamed'}");
      assertThat(socket.next("changes").get("rows").findValuesAsText("name"))
          .containsExactly("Renamed");
    }
  }

  @Test
  void theSocketOfAnUnknownTournamentCloses() {
    try (TestSocket socket = follow("nothing1")) {
      assertThat(socket.closeCode()).isEqualTo(4404);
    }
  }

  @Test
  void anUnlistedTournamentsGameGivesItsIdToItsPlayersAlone() {
    Cup cup = Cup.of(organiser, "{'name':'Secret','listed':false}", 2).start();
    JsonNode pairing = cup.games(1).get(0);
    String game = pairing.get("gameId").asText();
    Person stranger = Api.local().person("Stranger");
    Person first = cup.at(pairing, "first");

    try (TestSocket watcher = stranger.sit(game);
        TestSocket player = first.sit(game)) {
      first.act(game, "{'type':'offer','kind':'draw'}").body("tournament", equalTo(cup.id()));
      assertThat(player.next("offer").at("/game/tournament").asText()).isEqualTo(cup.id());
      watcher.next("offer");
      assertThat(watcher.everything()).doesNotContain(cup.id());
    }
    stranger.get("/games/" + game).body("tournament", nullValue());
    stranger
        .get("/games/" + game + "/pairing")
        .body("tournament", nullValue(), "round", equalTo(1));
    first
        .get("/games/" + game + "/pairing")
        .body("tournament.name", equalTo("Secret"), "firstMoveInMs", greaterThan(0));

    cup.change("{'listed':true}");
    stranger.get("/games/" + game).body("tournament", equalTo(cup.id()));
    cup.change("{'listed':false}");
    stranger.get("/games/" + game).body("tournament", nullValue());
  }

  private static TestSocket follow(String id) {
    return Api.local().connect("/ws/tournaments/" + id).send("{'type':'hello'}");
  }
}

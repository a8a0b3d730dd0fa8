package dev.omok.server.lobby;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LobbyTest {
  private Api api;
  private Person host;
  private Person guest;

  @BeforeEach
  void meet() {
    api = Api.local();
    host = api.person("Host");
    guest = api.person("Guest");
  }

  @Test
  void aListedGameMovesThroughTheLobbyAndAFriendsGameNeverShows() {
    String friendly = host.create("{}");
    try (TestSocket lobby = api.connect("/ws/lobby").send("{'type':'hello'}")) {
      lobby.next("lobby");
      String listed =
          host.create("{'listed':true,'clock':{'initialSeconds':180,'incrementSeconds':2}}");
      JsonNode challenge =
          lobby
              .next("lobby", list -> list.path("challenges").toString().contains(listed))
              .at("/challenges/0");
      assertThat(challenge.at("/players/black/name").asText()).isEqualTo("Host");
      assertThat(challenge.at("/clock/incrementSeconds").asInt()).isEqualTo(2);

      guest.post("/games/" + listed + "/join", "");

      lobby.next("lobby", list -> list.path("games").toString().contains(listed));
      host.get("/lobby").body("games.id", hasItem(listed), "challenges.id", not(hasItem(listed)));
      assertThat(lobby.everything()).doesNotContain(friendly);
    }
  }

  @Test
  void quickMatchPairsTwoPlayersButNeverOneWithThemselves() {
    String settings = "{'size':11,'rule':'caro'}";
    host.post("/quick-match", settings).body("status", equalTo("waiting"));
    host.post("/quick-match", settings).body("status", equalTo("waiting"));

    String game =
        guest
            .post("/quick-match", settings)
            .body("status", equalTo("matched"))
            .extract()
            .path("gameId");

    host.get("/quick-match").body("gameId", equalTo(game));
    host.request().delete("/api/v1/quick-match").then().body("gameId", equalTo(game));
    assertThat(api.game(game).path("players").findValuesAsText("id"))
        .containsExactlyInAnyOrder(host.id(), guest.id());
  }

  @Test
  void aSearchForOneOfRenjusOpeningsMeetsAListingThatHasItsUsualPasses() {
    String settings = "'rule':'renju','opening':'soosyrv-8','clock':{'initialSeconds':77}}";
    String listed = host.create("{'listed':true," + settings);

    guest.post("/quick-match", "{" + settings).body("gameId", equalTo(listed));
  }

  @Test
  void aCancelledSearchMatchesNobody() {
    host.post("/quick-match", "{'size':12}");
    host.request().delete("/api/v1/quick-match").then().body("status", equalTo("none"));

    guest.post("/quick-match", "{'size':12}").body("status", equalTo("waiting"));
    guest.request().delete("/api/v1/quick-match");
  }

  @Test
  void myGamesArePagedWithThoseWaitingForMyMoveFirst() {
    String mine = guest.play(host, "{}");
    guest.act(mine, move(1, 1, 1));
    String finished = host.create("{}");
    IntStream.range(0, 19).forEach(i -> host.create("{}"));
    host.act(finished, "{'type':'abort'}");

    host.get("/players/me/games")
        .body(
            "games",
            hasSize(20),
            "games[0].id",
            equalTo(mine),
            "games[0].plies",
            equalTo(1),
            "more",
            equalTo(true));
    host.get("/players/me/games?page=2")
        .body(
            "games.id",
            equalTo(List.of(finished)),
            "games[0].result.reason",
            equalTo("aborted"),
            "more",
            equalTo(false));
    host.get("/players/me/games?page=0").statusCode(400);
  }
}

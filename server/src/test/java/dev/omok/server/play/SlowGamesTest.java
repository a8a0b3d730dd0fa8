package dev.omok.server.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;
import static org.hamcrest.Matchers.startsWith;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import dev.omok.server.tournament.Cup;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class SlowGamesTest {
  private static final String THREE_DAYS = "{'clock':{'daysPerMove':3}}";
  private static final String LINE = "[{'row':7,'col':7},{'row':9,'col':9}]";

  private Person black;
  private Person white;

  @BeforeEach
  void meet() {
    black = Api.local().person("Black");
    white = Api.local().person("White");
  }

  @Test
  void aGameAndItsSummaryHaveTheSameDeadlineAndNobodyCanClaimIt() {
    String game = Games.begun(black.play(white, THREE_DAYS), black, white);

    JsonNode clock = Api.local().game(game).get("clock");
    assertThat(clock.get("daysPerMove").asInt()).isEqualTo(3);
    assertThat(clock.has("initialSeconds")).isFalse();
    assertThat(Duration.between(Instant.now(), Instant.parse(clock.get("deadline").asText())))
        .isBetween(Duration.ofHours(71), Duration.ofHours(73));
    black
        .get("/players/me/games")
        .body(
            "games[0].deadline",
            equalTo(clock.get("deadline").asText()),
            "games[0].clock.daysPerMove",
            equalTo(3));
    white.act(game, "{'type':'claim'}").statusCode(409).body("code", equalTo("cannot-claim"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'daysPerMove':0", "'daysPerMove':15", "'daysPerMove':1,'initialSeconds':60"})
  void daysAreOneToFourteenAndStandAlone(String clock) {
    black
        .post("/games", "{'clock':{" + clock + "}}")
        .statusCode(400)
        .body("detail", containsString("daysPerMove"));
  }

  @Test
  void conditionalMovesAreTheirPlayersAloneAndAnswerAtOnce() {
    String game = black.play(white, THREE_DAYS);
    String path = "/games/" + game + "/conditional-moves";
    black.act(game, Person.move(1, 8, 8)).statusCode(200);
    JsonNode before = Api.local().game(game);
    String plan = "{'ply':2,'lines':[" + LINE + "]}";

    black.send("PUT", path, plan).statusCode(200);

    assertThat(Api.local().game(game).get("version")).isEqualTo(before.get("version"));
    black.get(path).body("ply", equalTo(2), "lines[0][1].row", equalTo(9));
    black.get("/players/me/export").body("conditionalMoves[0].gameId", equalTo(game));
    white.get(path).body("lines", empty());
    Api.local().person("Watcher").get(path).statusCode(409);
    try (TestSocket socket = white.sit(game)) {
      socket.send(Person.move(2, 7, 7));
      assertThat(socket.next("move", move -> move.get("ply").asInt() == 3).get("row").asInt())
          .isEqualTo(9);
    }
    black.send("PUT", path, plan).statusCode(409).body("code", equalTo("stale-ply"));
    black
        .send("PUT", path, "{'ply':4,'lines':[" + LINE + "]}")
        .statusCode(409)
        .body("detail", startsWith("Line 1: g13 already"));
    black
        .send("PUT", path, "{'ply':4,'lines':[" + (LINE + ",").repeat(20) + LINE + "]}")
        .statusCode(400);
    black.get(path).body("lines", empty());
  }

  @Test
  void daysOffShowOnAGameAndOnOneThatIsJoinedLater() {
    String game = black.play(white, THREE_DAYS);
    String waiting = black.create(THREE_DAYS);
    String until =
        black
            .send("PUT", "/players/me/days-off", "{'days':5}")
            .body("daysLeft", equalTo(25))
            .extract()
            .path("until");

    white.post("/games/" + waiting + "/join", "").statusCode(200);

    for (String id : List.of(game, waiting)) {
      JsonNode clock = Api.local().game(id).get("clock");
      Instant shown = Instant.parse(clock.at("/offUntil/black").asText());
      assertThat(Duration.between(Instant.parse(until), shown).abs())
          .isLessThan(Duration.ofMinutes(1));
      assertThat(Duration.between(shown, Instant.parse(clock.get("deadline").asText())))
          .isBetween(Duration.ofHours(71), Duration.ofHours(72));
    }
    black
        .send("DELETE", "/players/me/days-off", "")
        .body("daysLeft", equalTo(29), "until", nullValue());
    assertThat(Api.local().game(game).at("/clock/offUntil/black").isNull()).isTrue();
  }

  @Test
  void aLiveGameLeavesSlowOffersStandingAndTheOtherWayRound() {
    String slow = black.create(THREE_DAYS);
    black.play(white, "{'clock':{'initialSeconds':600}}");
    String live = black.create("{'clock':{'initialSeconds':600}}");
    black.play(white, THREE_DAYS);

    assertThat(List.of(slow, live))
        .allMatch(id -> Api.local().game(id).get("status").asText().equals("waiting"));
  }

  @Test
  void inASlowTournamentAFirstMoveHasTheDaysOfAnyOther() {
    Cup cup =
        Cup.of(
            Api.local().account("o" + black.id()),
            "{'name':'By post','game':{'clock':{'initialSeconds':60}}}",
            2);

    cup.change("{'game':{'clock':{'daysPerMove':14}}}")
        .body("firstMoveSeconds", equalTo(14 * 86_400));
    cup.change("{'name':'By letter'}").body("game.clock.daysPerMove", equalTo(14));
    cup.change("{'game':{'clock':{'initialSeconds':60}}}").body("firstMoveSeconds", equalTo(120));
  }
}

package dev.omok.server.tournament;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class TournamentsTest {
  private static Person organiser;

  @BeforeEach
  void signUp() {
    if (organiser == null || !organiser.api().equals(Api.local())) {
      organiser = Api.local().account("o" + UUID.randomUUID().toString().substring(0, 8));
    }
  }

  @Test
  void aRoundRobinRunsByItselfAndItsGamesAndStandingsDownload() {
    Cup cup = Cup.of(organiser, "{'name':'겨울 [컵]','system':'round-robin'}", 3).start().start();
    for (int round = 1; round <= 3; round++) {
      cup.games(round).forEach(cup::decide);
    }

    JsonNode end = cup.end();
    assertThat(end.get("ending").asText()).isEqualTo("complete");
    assertThat(end.get("pairings")).hasSize(6);
    assertThat(cup.order("GET", "standings", "").extract().asString())
        .isEqualTo(
            "\uFEFFrank,name,score,buchholz,berger,state\r\n1,\"P1\",2,1,1,active\r\n2,\"P2\",1,2,0,active\r\n3,\"P3\",0,3,0,active\r\n");
    assertThat(cup.order("GET", "games", "").extract().asString().lines().toList())
        .hasSize(3)
        .allMatch(game -> game.matches(".*DT\\[[-\\d]{10}]EV.*") && game.contains("EV[겨울 \\[컵\\]]"))
        .last()
        .asString()
        .contains("RO[3]");
    cup.by(organiser, "join").body("code", equalTo("tournament-over"));
  }

  @Test
  void aSwissEndsAndSaysWhyWhenEveryoneHasMet() {
    Cup cup = Cup.of(organiser, "{'name':'Duel','rounds':3}", 2).start();

    cup.games(1).forEach(cup::decide);

    assertThat(cup.end().get("ending").asText()).isEqualTo("no-pairing");
  }

  @Test
  void aResultFollowsThePlayersThroughASwapAndTheGameAllowsNoWayOut() {
    Cup cup =
        Cup.of(organiser, "{'name':'Renju','rounds':1,'game':{'opening':'taraguchi-10'}}", 2)
            .start();
    JsonNode pairing = cup.games(1).get(0);
    String game = pairing.get("gameId").asText();
    Person first = cup.at(pairing, "first");

    first.act(game, "{'type':'abort'}").body("code", equalTo("not-allowed"));
    first
        .act(game, move(1, 8, 8))
        .body("tournament", equalTo(cup.id()), "firstMove.forfeits", equalTo(true));
    cup.at(pairing, "second").act(game, "{'type':'choose','choice':'swap'}");
    cup.order("GET", "boards", "")
        .body("boards[0].players.white", equalTo(first.id()), "boards[0].moves", hasSize(1));
    first.act(game, "{'type':'resign'}").body("can.white", hasSize(0));

    assertThat(cup.read().at("/pairings/0/result").asText()).isEqualTo("second");
  }

  @Test
  void whoeverDoesNotComeForfeitsAndIsLeftOutUntilTheyReturn() {
    Cup cup =
        Cup.of(organiser, "{'name':'Late','rounds':3,'firstMoveSeconds':3,'automatic':false}", 3)
            .start();
    JsonNode game = cup.games(1).get(0);
    Person absent = cup.at(game, "first");
    cup.at(game, "second").get("/games/" + game.get("gameId").asText());

    JsonNode paused = cup.once(read -> !read.get("next").isEmpty());

    assertThat(paused.at("/pairings/0/result").asText()).isEqualTo("second-by-forfeit");
    assertThat(paused.at("/standings/2/state").asText()).isEqualTo("absent");
    assertThat(paused.get("next").toString()).doesNotContain(absent.id());
    cup.by(absent, "join").body("standings[2].state", equalTo("active"));
    cup.order("POST", "start", "{'round':2}")
        .body("pairings.findAll { it.round == 2 }.toString()", containsString(absent.id()));
  }

  @Test
  void playersEnterLateWithdrawAndAreRemoved() {
    Cup cup = Cup.of(organiser, "{'name':'Open','rounds':2}", 4).start();
    cup.enter();
    cup.by(cup.players().get(0), "leave").statusCode(200);
    Person removed = cup.players().get(1);
    cup.order("DELETE", "players/" + removed.id(), "").body("removed[0].name", equalTo("P2"));
    cup.by(removed, "leave");
    cup.by(removed, "join").statusCode(403).body("code", equalTo("removed"));

    cup.games(1).forEach(cup::decide);
    cup.games(2).forEach(cup::decide);

    assertThat(
            cup.end()
                .get("pairings")
                .valueStream()
                .filter(pairing -> pairing.get("round").asInt() == 2)
                .flatMap(pairing -> pairing.findValuesAsText("id").stream()))
        .hasSameElementsAs(cup.players().stream().skip(2).map(Person::id).toList());
  }

  @Test
  void theOrganisersResultOutlastsTheGameAndCanBeCorrectedAfterTheEnd() {
    Cup cup = Cup.of(organiser, "{'name':'Appeal','rounds':1}", 2).start();

    cup.order("PUT", "results", "{'round':1,'board':1,'result':'draw'}").statusCode(200);
    cup.decide(cup.games(1).get(0));

    assertThat(Cup.table(cup.end())).containsExactly("P1 0.5", "P2 0.5");
    cup.order("PUT", "results", "{'round':1,'board':1,'result':'neither'}")
        .body("standings.score", equalTo(List.of(0f, 0f)));
    cup.order("PUT", "results", "{'round':1,'board':2,'result':'draw'}").statusCode(404);
  }

  @Test
  void anEveningAtRealBoardsMakesNoGamesAndItsPairingsCanBeChanged() {
    Cup cup = Cup.of(organiser, "{'name':'Evening','rounds':2,'overTheBoard':true}", 0);
    cup.order("POST", "start", "").body("code", equalTo("too-few-players"));
    for (String name : List.of("=1+1", "a;@b", "007", "민준", "Ed", "Tpyo")) {
      cup.order("POST", "players", "{'name':'" + name + "'}").statusCode(200);
    }
    cup.order("POST", "players", "{'name':'ed'}").body("code", equalTo("already-entered"));
    List<String> ids = cup.read().get("standings").findValuesAsText("id");
    cup.order("DELETE", "players/" + ids.get(5), "")
        .body("standings", hasSize(5), "removed", hasSize(0));

    cup.order("POST", "pairings", "").body("next", hasSize(3), "pairings", hasSize(0));
    cup.order("PUT", "pairings", "{'round':1,'first':'%s'}".formatted(ids.get(4))).statusCode(200);
    String meet = "{'round':%d,'first':'" + ids.get(1) + "','second':'" + ids.get(0) + "'}";
    JsonNode changed =
        cup.order("PUT", "pairings", meet.formatted(1)).extract().as(JsonNode.class).get("next");
    assertThat(
            cup.order("PUT", "pairings", meet.formatted(1))
                .extract()
                .as(JsonNode.class)
                .get("next"))
        .isEqualTo(changed);

    JsonNode pairings = cup.start().read().get("pairings");
    assertThat(pairings.valueStream().map(pairing -> pairing.findValuesAsText("id")))
        .hasSize(3)
        .contains(List.of(ids.get(1), ids.get(0)))
        .endsWith(List.of(ids.get(4)));
    assertThat(pairings.findValues("gameId")).allMatch(JsonNode::isNull);
    cup.order("PUT", "pairings", meet.formatted(1)).body("code", equalTo("round-started"));
    cup.order("POST", "start", "{'round':2}").body("code", equalTo("round-not-over"));
    cup.order("PUT", "results", "{'round':1,'board':1,'result':'first'}");
    cup.order("PUT", "results", "{'round':1,'board':2,'result':'draw'}");
    assertThat(cup.once(read -> !read.get("next").isEmpty()).get("round").asInt()).isEqualTo(1);
    cup.order("PUT", "pairings", meet.formatted(2)).body("code", equalTo("already-met"));
    assertThat(cup.order("GET", "standings", "").extract().asString())
        .contains("\"'=1+1\"", "\"a;'@b\"", "\"'007\"", "\"민준\"");
    cup.order("POST", "stop", "").body("ending", equalTo("stopped"), "next", hasSize(0));
  }

  @Test
  void aRatedTournamentTakesAccountsAndMovesTheirRatings() {
    Cup cup =
        Cup.of(
            organiser,
            "{'name':'Rated','rounds':1,'game':{'rated':true,'clock':{'initialSeconds':60}}}",
            0);
    cup.by(Api.local().person("Guest"), "join").body("code", equalTo("account-needed"));
    cup.players().addAll(List.of(organiser, Api.local().account("r" + cup.id())));
    cup.players().forEach(player -> cup.by(player, "join"));

    JsonNode pairing = cup.start().games(1).get(0);
    Games.begun(
        pairing.get("gameId").asText(), cup.at(pairing, "first"), cup.at(pairing, "second"));
    cup.decide(pairing);

    organiser.get("/users/r" + cup.id()).body("ratings.standard.games", equalTo(1));
  }

  @Test
  void anUnlistedTournamentIsFoundByItsOwnPlayersAndForgetsOneWhoIsErased() {
    Cup open = Cup.of(organiser, "{'name':'Public'}", 0);
    Cup hidden = Cup.of(organiser, "{'name':'Private','listed':false}", 2);
    Person player = hidden.players().get(0);

    assertThat(player.get("/tournaments").extract().<List<String>>path("tournaments.id"))
        .contains(open.id())
        .doesNotContain(hidden.id());
    player.get("/players/me/tournaments").body("tournaments.id", equalTo(List.of(hidden.id())));
    player.get("/players/me/export").body("tournaments[0].name", equalTo("Private"));
    String known = "/tournaments/" + hidden.id() + "?known=" + hidden.read().get("version");
    organiser.get(known).statusCode(204);
    player.send("DELETE", "/players/me", "").statusCode(204);
    organiser.get(known).statusCode(200).body("standings.player.name", equalTo(List.of("P2")));
  }

  @Test
  void theOperatorTakesATournamentOutOfThePublicList() {
    Cup spam = Cup.of(organiser, "{'name':'Spam'}", 0);

    Api.local()
        .operator()
        .post("/admin/players/" + organiser.id() + "/actions", "{'type':'clear-listings'}")
        .statusCode(200);

    assertThat(organiser.get("/tournaments").extract().<List<String>>path("tournaments.id"))
        .doesNotContain(spam.id());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {}                                                    | "name" is missing
          {'name':' '}                                          | 1 to 60 characters
          {'name':'a','system':'knockout'}                      | swiss, round-robin
          {'name':'a','rounds':0}                               | from 1 to 40
          {'name':'a','game':{'computer':1}}                    | "computer" is not a field
          {'name':'a','game':{'rated':true}}                    | needs a "clock"
          {'name':'a','startsAt':'tonight'}                     | a time with its zone
          {'name':'a','startsAt':'2001-01-01T00:00Z'}           | in the coming year
          {'name':'a','overTheBoard':true,'game':{'rated':true}} | cannot be "rated"
          """)
  void aWrongPlanIsToldWhy(String plan, String reason) {
    organiser.post("/tournaments", plan).statusCode(400).body("detail", containsString(reason));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/boards", "/standings", "/games"})
  void anUnknownTournamentIsNotFound(String part) {
    organiser.get("/tournaments/nothing1" + part).statusCode(404);
  }
}

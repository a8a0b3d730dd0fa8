package dev.omok.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How an organiser mends a slip. */
@QuarkusTest
class OrganiserTest {
  private static Person organiser;

  @BeforeEach
  void signUp() {
    if (organiser == null || !organiser.api().equals(Api.local())) {
      organiser = Api.local().account("o" + UUID.randomUUID().toString().substring(0, 8));
    }
  }

  @Test
  void thePlanChangesFieldByFieldUntilARoundFixesTheGame() {
    Cup cup = Cup.of(organiser, "{'name':'Tpyo','rounds':3,'game':{'rule':'renju'}}", 2);

    cup.change(
            "{'name':'Typo','description':' Tea\\n\\n\\n\\nat seven ','game':{'size':19},'firstMoveSeconds':30}")
        .body("name", equalTo("Typo"), "description", equalTo("Tea\n\nat seven"))
        .body("game.rule", equalTo("renju"), "game.size", equalTo(19))
        .body("rounds", equalTo(3), "firstMoveSeconds", equalTo(30));
    cup.change("{'game':{'rated':true,'clock':{'initialSeconds':60}}}")
        .body("code", equalTo("entrants-unfit"));
    cup.change("{'colour':'red'}").statusCode(400);
    cup.start().change("{'game':{'size':15}}").body("code", equalTo("round-started"));
    cup.change("{'description':null,'rounds':1}")
        .body("description", equalTo(""), "game.size", equalTo(19), "startedAt", notNullValue());
  }

  @Test
  void anEntryCodeIsKnownToTheOrganiserAloneAndIsAskedForOnce() {
    Cup cup = Cup.of(organiser, "{'name':'Members','entryCode':'Sesame','automatic':false}", 0);
    Person guest = Api.local().person("Guest");
    String join = "/tournaments/" + cup.id() + "/join";

    assertThat(cup.read().toString()).contains("\"needsCode\":true").doesNotContain("Sesame");
    guest.get("/tournaments/" + cup.id() + "/entry-code").statusCode(403);
    cup.order("GET", "entry-code", "").body("entryCode", equalTo("Sesame"));
    guest.post(join, "").body("code", equalTo("wrong-code"));
    guest.post(join, "{'code':' sesame '}").statusCode(200);
    cup.by(organiser, "join").statusCode(200);
    cup.start().by(guest, "leave");
    guest.post(join, "").body("standings.state", everyItem(equalTo("active")));
  }

  @Test
  void aTypedNameIsMendedAndRatingsSeedTheFirstRound() {
    Cup cup = Cup.of(organiser, "{'name':'Seeds','overTheBoard':true}", 0);
    List<String> ids = cup.add("Dee", "Cy", "Bo", "Annn");
    for (int i = 0; i < ids.size(); i++) {
      cup.order("PATCH", "players/" + ids.get(i), "{'rating':" + (1500 + i) + "}").statusCode(200);
    }

    cup.order("PATCH", "players/" + ids.get(3), "{'name':'bo'}")
        .body("code", equalTo("already-entered"));
    cup.order("PATCH", "players/" + ids.get(3), "{'name':'Ann'}")
        .body("standings[3].player.name", equalTo("Ann"), "standings[3].rating", equalTo(1503));

    assertThat(boards(cup.start().read().get("pairings")))
        .containsExactly(List.of(ids.get(3), ids.get(1)), List.of(ids.get(0), ids.get(2)));
  }

  @Test
  void aWholeRoundIsCheckedAndOutlastsEveryChangeThatLeavesItLegal() {
    Cup cup = Cup.of(organiser, "{'name':'By hand','overTheBoard':true}", 0);
    List<String> ids = cup.add("A", "B", "C", "D", "E", "F");
    String a = ids.get(0);
    String b = ids.get(1);

    seat(cup, 1, game(a, b), game(b, ids.get(2))).body("detail", containsString("Pairing 2"));
    seat(cup, 1, game(a, "nobody")).body("detail", containsString("\"second\" is not an active"));
    seat(
            cup,
            1,
            game(b, a),
            game(ids.get(3), ids.get(2)),
            "{'first':'" + ids.get(4) + "','result':'half-bye'}")
        .body("next", hasSize(3));
    cup.change("{'rounds':4}").statusCode(200);
    String late = cup.add("Late").get(0);
    cup.order("DELETE", "players/" + ids.get(3), "").statusCode(200);

    assertThat(boards(cup.start().read().get("pairings")))
        .hasSize(3)
        .contains(List.of(b, a), List.of(ids.get(4)))
        .anyMatch(board -> board.containsAll(List.of(ids.get(2), late)));
    cup.score(1, 1, "draw");
    cup.score(1, 2, "draw").body("standings.find { it.player.name == 'E' }.score", equalTo(0.5f));
    seat(cup, 2, game(a, b)).body("code", equalTo("already-met"));
  }

  @Test
  void aRestIsGivenAheadAndCanBeTakenBack() {
    Cup cup = Cup.of(organiser, "{'name':'Rests','overTheBoard':true,'rounds':3}", 0);
    List<String> ids = cup.add("A", "B", "C", "D");
    String rest = "{'round':2,'first':'%s','result':'%s'}";
    cup.start()
        .order("PUT", "pairings", rest.formatted(ids.get(0), "half-bye"))
        .body("edits", hasSize(1));
    cup.order("PUT", "pairings", rest.formatted(ids.get(1), "round-off")).body("edits", hasSize(2));
    cup.score(1, 1, "neither");

    cup.score(1, 2, "neither")
        .body("next.result", contains(null, "half-bye"))
        .body("next.toString()", not(containsString(ids.get(1))));
    cup.order("DELETE", "pairings?round=2&player=" + ids.get(1), "")
        .body("next.result", contains(null, "half-bye", "bye"));
    cup.order("DELETE", "pairings?round=2", "").body("edits.result", contains("half-bye"));
  }

  @Test
  void clearingTheLastResultReopensTheTournamentUntilItIsEntered() {
    Cup cup =
        Cup.of(
            organiser, "{'name':'Twice','system':'round-robin','cycles':2,'overTheBoard':true}", 0);
    cup.add("A", "B");
    cup.start().score(1, 1, "first");
    cup.order("POST", "start", "{'round':2}").body("rounds", equalTo(2));
    cup.score(2, 1, "first").body("ending", equalTo("complete"), "standings.rank", contains(1, 1));

    cup.order("PUT", "results", "{'round':2,'board':1}").statusCode(400);
    cup.score(2, 1, null).body("status", equalTo("playing"), "pairings[1].result", nullValue());
    cup.score(2, 1, "draw").body("ending", equalTo("complete"), "standings.rank", contains(1, 2));
  }

  @Test
  void cuttingTheRoundsEndsItAndAddingOneResumesIt() {
    Cup cup = Cup.of(organiser, "{'name':'Short','rounds':3,'overTheBoard':true}", 0);
    cup.add("A", "B", "C");
    cup.start().score(1, 1, "draw");

    cup.change("{'rounds':1}").body("ending", equalTo("complete"));
    cup.change("{'rounds':3}").body("status", equalTo("playing"), "next", hasSize(2));
  }

  @Test
  void aRoundRobinWaitsForThoseWhoMissedItsFirstRound() {
    String plan = "{'name':'Slow start','system':'round-robin','firstMoveSeconds':1}";
    Cup cup = Cup.of(organiser, plan, 4).start();
    cup.once(read -> read.hasNonNull("waiting"));

    cup.score(1, 1, null);
    cup.score(1, 1, "first").body("status", equalTo("playing"), "waiting", equalTo("no-pairing"));
    cup.score(1, 2, null);
    cup.score(1, 2, "neither").body("standings.count { it.state == 'absent' }", equalTo(2));
  }

  @Test
  void aFinishedSwissReopensForOneMoreRound() {
    Cup cup = Cup.of(organiser, "{'name':'Again','rounds':1}", 3).start();
    cup.games(1).forEach(cup::decide);
    cup.end();

    cup.order("POST", "reopen", "")
        .body("status", equalTo("playing"), "waiting", equalTo("no-rounds-left"));
    cup.change("{'rounds':2}")
        .body("round", equalTo(1), "next", hasSize(2), "waiting", nullValue());
    cup.order("POST", "start", "{'round':2}").body("round", equalTo(2));
  }

  @Test
  void whenNeitherComesBothAreAbsentUntilTheResultIsCorrected() {
    Cup cup =
        Cup.of(organiser, "{'name':'Empty','rounds':2,'firstMoveSeconds':1,'automatic':false}", 2)
            .start();
    String game = cup.games(1).get(0).get("gameId").asText();

    JsonNode waiting = cup.once(read -> read.hasNonNull("waiting"));

    assertThat(waiting.at("/pairings/0/result").asText()).isEqualTo("neither");
    assertThat(waiting.get("standings").findValuesAsText("state"))
        .containsExactly("absent", "absent");
    assertThat(Api.local().game(game).at("/result/winner").isNull()).isTrue();
    organiser.get("/games/" + game + "/pairing").body("setByHand", equalTo(false));
    cup.score(1, 1, "first-by-forfeit").body("standings.state", contains("active", "absent"));
    cup.score(1, 1, "draw").body("standings.state", contains("active", "active"));
    organiser
        .get("/games/" + game + "/pairing")
        .body("setByHand", equalTo(true), "result", equalTo("draw"));
  }

  @Test
  void noRoundStartsWhileOneOfItsPlayersIsStillInAGame() {
    Cup cup = Cup.of(organiser, "{'name':'Overruled','rounds':2}", 3).start();
    JsonNode game = cup.games(1).get(0);

    cup.score(1, 1, "draw").body("round", equalTo(1), "waiting", equalTo("still-playing"));
    cup.order("POST", "start", "{'round':2}").body("code", equalTo("still-playing"));
    cup.decide(game);

    assertThat(cup.games(2)).hasSize(1);
    assertThat(cup.read().at("/pairings/0/result").asText()).isEqualTo("draw");
  }

  @Test
  void namesakesAreToldApartAndABannedPlayerLeaves() {
    Cup cup = Cup.of(organiser, "{'name':'Twins'}", 3);
    cup.players().get(2).send("PATCH", "/players/me", "{'name':'p1'}").statusCode(200);
    assertThat(cup.order("GET", "standings", "").extract().asString())
        .contains("\"P1 #1\"", "\"P2\"", "\"p1 #3\"");

    Api.local()
        .operator()
        .post("/admin/players/" + cup.players().get(0).id() + "/actions", "{'type':'ban'}")
        .statusCode(200);

    assertThat(cup.read().get("standings").findValuesAsText("name")).containsExactly("P2", "p1");
  }

  private static ValidatableResponse seat(Cup cup, int round, String... boards) {
    return cup.order(
        "PUT", "pairings", "{'round':" + round + ",'pairings':" + List.of(boards) + "}");
  }

  private static String game(String first, String second) {
    return "{'first':'" + first + "','second':'" + second + "'}";
  }

  private static List<List<String>> boards(JsonNode pairings) {
    return pairings.valueStream().map(pairing -> pairing.findValuesAsText("id")).toList();
  }
}

package dev.omok.server.lobby;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches, challenges and feeds, with the two players on different nodes where there are two. */
class FindingGamesIT extends OnBothDatabases {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  @Test
  void aSearchMeetsAListingWhicheverComesFirst() {
    Person host = api.person("Host");
    Person seeker = otherNode.person("Seeker");
    String listed = host.create("{'listed':true,'size':7,'color':'white'}");
    try (TestSocket board = host.sit(listed)) {
      seeker.post("/quick-match", "{'size':7}").body("gameId", equalTo(listed));
      assertThat(board.next("join").at("/game/players/black/name").asText()).isEqualTo("Seeker");
    }

    try (TestSocket feed = seeker.feed()) {
      seeker.post("/quick-match", "{'id':'a','size':8}").body("status", equalTo("waiting"));
      String later = host.create("{'listed':true,'size':8}");
      feed.next("gameStart", about(later));
    }
  }

  @Test
  void aSearchInTheLobbyIsTakenOnceAndARepeatIsSafe() {
    Person waiting = api.account("waiting");
    Person taker = otherNode.person("Taker");
    waiting.post("/quick-match", "{'id':'a','size':9}");
    String row = "searches.find { it.size == 9 }.";
    taker
        .get("/lobby")
        .body(row + "player.username", equalTo("waiting"), row + "rating.rating", equalTo(1500));

    String take = "{'id':'b','size':9,'opponentId':'" + waiting.id() + "'}";
    String game = taker.post("/quick-match", take).statusCode(200).extract().path("gameId");

    taker.post("/quick-match", take).body("gameId", equalTo(game));
    api.person("Late")
        .post("/quick-match", take)
        .statusCode(409)
        .body("code", equalTo("search-gone"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'size':10}", "{'id':'a','size':10}"})
  void repeatingASearchWhoseAnswerWasLostGivesTheSameGame(String search) {
    Person one = api.person("One");
    Person two = api.person("Two");
    one.post("/quick-match", search);
    String game = two.post("/quick-match", search).extract().path("gameId");

    two.on(otherNode).post("/quick-match", search).body("gameId", equalTo(game));
    one.on(otherNode).post("/quick-match", search).body("gameId", equalTo(game));
  }

  @Test
  void withoutAnIdAPlayerWhoHasComeToTheirGameCanSearchForAnother() {
    Person one = api.person("One");
    Person two = otherNode.person("Two");
    one.post("/quick-match", "{'size':11}");
    two.sit(two.post("/quick-match", "{'size':11}").extract().path("gameId")).close();

    two.post("/quick-match", "{'size':11}").body("status", equalTo("waiting"));
  }

  @Test
  void aCancellationThatComesAfterThePairingCallsItOffAndTheOtherSearchGoesOn() {
    Person quitter = api.person("Quitter");
    Person keen = otherNode.person("Keen");
    quitter.post("/quick-match", "{'id':'a','size':12}");
    String game = keen.post("/quick-match", "{'id':'b','size':12}").extract().path("gameId");

    quitter.send("DELETE", "/quick-match?id=a", "").body("status", equalTo("none"));

    assertThat(api.game(game).at("/result/reason").asText()).isEqualTo("aborted");
    keen.get("/quick-match").body("status", equalTo("waiting"), "id", equalTo("b"));
  }

  @Test
  void aCancellationThatOvertakesItsSearchStopsItAndTouchesNoEarlierGame() {
    Person player = api.person("Player");
    otherNode.person("Earlier").post("/quick-match", "{'size':13}");
    String old = player.post("/quick-match", "{'id':'old','size':13}").extract().path("gameId");

    player.send("DELETE", "/quick-match?id=new", "").body("gameId", nullValue());

    player
        .on(otherNode)
        .post("/quick-match", "{'id':'new','size':13}")
        .body("status", equalTo("none"));
    assertThat(api.game(old).path("status").asText()).isEqualTo("playing");
    player.send("DELETE", "/quick-match?id=a.b", "").statusCode(400);
  }

  @Test
  void aSecondDevicesSearchReplacesTheFirstWhichHearsOfItAndCannotUndoIt() {
    Person desk = api.person("Both");
    Person phone = desk.onAnotherDevice().on(otherNode);
    desk.post("/quick-match", "{'id':'desk','size':14}");
    try (TestSocket feed = desk.feed()) {
      feed.next("search");
      phone.post("/quick-match", "{'id':'phone','size':16}");
      feed.next("search");
    }

    desk.post("/quick-match", "{'id':'desk','size':14}").body("status", equalTo("none"));
    desk.send("DELETE", "/quick-match?id=desk", "");
    desk.get("/players/me/pending")
        .body("search.id", equalTo("phone"), "search.settings.size", equalTo(16));
  }

  @Test
  void twoHundredRacingSearchesAndCancellationsPairNobodyTwiceOrAfterCancelling() throws Exception {
    List<Person> players = IntStream.range(0, 200).mapToObj(i -> api.person("P" + i)).toList();
    List<Callable<Object>> calls = new ArrayList<>();
    for (int i = 0; i < players.size(); i++) {
      Person here = players.get(i);
      List<Callable<Object>> own = new ArrayList<>();
      own.add(() -> call(here, "POST", "", "{\"id\":\"a\",\"size\":17}"));
      own.add(() -> call(here.on(otherNode), "POST", "", "{\"id\":\"a\",\"size\":17}"));
      if (i % 2 == 1) {
        own.add(() -> call(here.on(otherNode), "DELETE", "?id=a", ""));
      }
      // Near one another, so that each player's own calls race too.
      calls.addAll(own);
      Collections.shuffle(
          calls.subList(Math.max(0, calls.size() - 12), calls.size()), new Random(i));
    }
    ExecutorService clients = Executors.newFixedThreadPool(16);
    for (Future<Object> answer : clients.invokeAll(calls)) {
      assertThat(answer.get()).isEqualTo(200);
    }
    clients.shutdown();

    // Those whose opponent cancelled are paired again, and there is an even number of them.
    await()
        .atMost(Duration.ofSeconds(20))
        .untilAsserted(
            () -> {
              for (int i = 0; i < players.size(); i++) {
                assertThat(gamesOf(players.get(i))).as("player %d", i).hasSize(1 - i % 2);
              }
            });
  }

  @Test
  void onlyTheAccountThatIsChallengedMayAnswerAndItsFeedTellsOfEachStep() {
    Person challenger = api.person("Challenger");
    Person invited = otherNode.account("Invited");
    try (TestSocket feed = invited.feed()) {
      String declined = challenger.create("{'opponent':'INVITED'}");
      feed.next("challenge", about(declined));
      Person third = api.person("Third");
      third.post("/games/" + declined + "/join", "").body("code", equalTo("not-invited"));
      third.post("/games/" + declined + "/decline", "").statusCode(403);
      invited.get("/players/me/pending").body("challenges.id", equalTo(List.of(declined)));
      invited.post("/games/" + declined + "/decline", "").body("status", equalTo("over"));
      invited.post("/games/" + declined + "/decline", "").statusCode(200);
      feed.next("gameEnd", about(declined));

      String game = challenger.play(invited, "{'opponent':'Invited'}");
      feed.next("gameStart", about(game));
      invited.post("/games/" + game + "/decline", "").statusCode(409);
      challenger.act(game, move(1, 8, 8));
      feed.next("yourTurn", about(game));
      challenger.act(game, "{'type':'resign'}");
      feed.next("gameEnd", about(game));
    }
  }

  @Test
  void aChallengeNamesSomebodyElseWhoHasNotBlockedItsSender() {
    Person sender = api.account("sender");
    Person target = otherNode.account("target");
    sender.create("{'opponent':'target'}");
    target.send("PUT", "/blocks/" + sender.id(), "");

    target.get("/players/me/pending").body("challenges", hasSize(0));
    sender.post("/games", "{'opponent':'target'}").body("code", equalTo("blocked"));
    sender.post("/games", "{'opponent':'sender'}").body("code", equalTo("self-challenge"));
    sender.post("/games", "{'opponent':'nobody'}").statusCode(404);
    sender.post("/games", "{'opponent':'target','listed':true}").statusCode(400);
  }

  @Test
  void aGamesSocketCarriesTheFeedOnlyIfAskedAndLeavesOutItsOwnTurns() {
    Person player = api.person("Player");
    Person rival = otherNode.person("Rival");
    String here = rival.play(player, "{}");
    String elsewhere = rival.play(player, "{}");
    String hello = "{'type':'hello','feed':true,'token':'" + player.token() + "'}";
    try (TestSocket plain = player.sit(here);
        TestSocket fed = api.connect("/ws/games/" + here).send(hello)) {
      fed.next("ready");
      rival.act(here, move(1, 1, 1));
      rival.act(elsewhere, move(1, 1, 1));

      assertThat(fed.next("yourTurn").path("gameId").asText()).isEqualTo(elsewhere);
      assertThat(plain.everything()).doesNotContain("ready", "yourTurn");
    }
  }

  @ParameterizedTest
  @EnumSource
  void eventsOpenWithWhatIsPendingAndEndWithABan(HttpClient.Version version) throws Exception {
    String name = "streamed" + version.ordinal();
    Person player = api.account(name);
    String earlier = otherNode.person("Early").create("{'opponent':'" + name + "'}");
    HttpRequest request =
        HttpRequest.newBuilder(api.uri("/api/v1/players/me/events"))
            .header("Authorization", "Bearer " + player.token())
            .version(version)
            .build();
    try (Stream<String> lines = HTTP.send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
      Iterator<String> events = lines.filter(line -> line.startsWith("data: ")).iterator();
      assertThat(events.next()).isEqualTo("data: {\"type\":\"ready\"}");
      assertThat(events.next()).contains("\"challenge\"", earlier);

      otherNode.operator().post("/admin/players/" + player.id() + "/actions", "{'type':'ban'}");

      // The challenge ends with the ban, and word of that may come first.
      List<String> rest = new ArrayList<>();
      events.forEachRemaining(rest::add);
      assertThat(rest).last().asString().contains("\"banned\"");
    }
  }

  @Test
  void aFeedWhoseClientHangsUpHoldsNothing() throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(api.uri("/api/v1/players/me/events"))
            .header("Authorization", "Bearer " + api.person("Leaver").token())
            .build();
    try (InputStream events =
        HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream()).body()) {
      assertThat(events.read()).isEqualTo('d');
    }
    Metrics.awaitNothingHeld(api);
  }

  @Test
  void aBotIsShownAsOnlineButIsNeverPairedUnasked() {
    Person bot = api.bot("robot");
    Person person = otherNode.person("Person");
    try (TestSocket feed = bot.feed();
        TestSocket lobby = otherNode.connect("/ws/lobby").send("{'type':'hello'}")) {
      bot.create("{'listed':true,'size':18}");
      feed.next("gameWaiting");

      person.post("/quick-match", "{'size':18}").body("status", equalTo("waiting"));
      bot.post("/quick-match", "{'size':18}").statusCode(403);
      lobby.next(
          "lobby",
          shown ->
              shown.at("/bots/0/name").asText().equals("robot") && shown.get("online").asInt() > 0);
    }
  }

  private static Predicate<JsonNode> about(String game) {
    return news -> news.path("gameId").asText().equals(game);
  }

  private static int call(Person player, String method, String query, String body)
      throws Exception {
    return send(player, method, "/quick-match" + query, body).statusCode();
  }

  private static JsonNode gamesOf(Person player) throws Exception {
    return new ObjectMapper()
        .readTree(send(player, "GET", "/players/me/pending", "").body())
        .get("games");
  }

  /** Far lighter than RestAssured, and safe on many threads. */
  private static HttpResponse<String> send(Person player, String method, String path, String body)
      throws Exception {
    return HTTP.send(
        HttpRequest.newBuilder(player.api().uri("/api/v1" + path))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Authorization", "Bearer " + player.token())
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }
}

package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccountsIT extends OnBothDatabases {
  private static final String RATED =
      "{'rated':true,'rule':'renju','clock':{'initialSeconds':600}}";
  private static final String RESIGN = "{'type':'resign'}";

  @Test
  void aGuestWhoSignsUpKeepsTheirGamesAndTheirToken() {
    Person guest = api.person("Guest");
    String game = guest.create("{}");

    guest.post("/accounts", login("오목왕")).statusCode(201).body("id", equalTo(guest.id()));

    guest.get("/players/me").body("username", equalTo("오목왕"));
    assertThat(api.game(game).at("/players/black/username").asText()).isEqualTo("오목왕");
    guest
        .post("/accounts", login("second"))
        .statusCode(409)
        .body("code", equalTo("already-account"));
    open("/sessions", login(Normalizer.normalize("오목왕", Normalizer.Form.NFD)))
        .statusCode(200)
        .body("id", equalTo(guest.id()));
  }

  @Test
  void nobodyCanPassForAnAccount() {
    api.account("Straße");

    open("/accounts", login("ＳＴＲＡＳＳＥ")).statusCode(409).body("code", equalTo("username-taken"));
    open("/accounts", login("Strаße")).statusCode(400).body("code", equalTo("bad-username"));
    open("/players", "{'name':'strasse\\u200b'}")
        .statusCode(409)
        .body("code", equalTo("name-taken"));
    api.person("Guest").send("PATCH", "/players/me", "{'name':'Straße'}").statusCode(409);
  }

  @Test
  void ofManySignUpsForOneNameExactlyOneSucceedsAndTheNodesStayReady() {
    ExecutorService racers = Executors.newCachedThreadPool();
    var statuses =
        Stream.of(api, otherNode, api, otherNode)
            .map(
                node ->
                    CompletableFuture.supplyAsync(
                        () ->
                            node.request()
                                .body(login("racer").replace('\'', '"'))
                                .post("/api/v1/accounts")
                                .statusCode(),
                        racers))
            .toList();

    assertThat(statuses).map(CompletableFuture::join).containsExactlyInAnyOrder(201, 409, 409, 409);
    api.request().get("/q/health/ready").then().statusCode(200);
    racers.shutdown();
  }

  @Test
  void aRecoveryCodeWorksOnceAndSignsEveryDeviceOut() {
    var first = open("/accounts", login("forgetful")).extract();
    String code = first.<String>path("recoveryCode").toLowerCase(Locale.ROOT).replace('-', ' ');
    String recovery =
        "{'username':'forgetful','recoveryCode':'" + code + "','password':'six does not win'}";

    open("/accounts/recover", recovery).statusCode(200);

    open("/accounts/recover", recovery.replace("six", "seven"))
        .statusCode(401)
        .body("code", equalTo("wrong-recovery-code"));
    new Person(api, "", first.path("token")).get("/players/me").statusCode(401);
    open("/sessions", login("forgetful")).statusCode(401).body("code", equalTo("wrong-password"));
    open("/sessions", "{'username':'forgetful','password':'six does not win'}").statusCode(200);
  }

  @Test
  void signingADeviceOutOrANewPasswordClosesItsSocketsOnEveryNode() {
    Person desk = api.account("twodevices");
    String game = desk.create("{}");
    TestSocket staying = desk.sit(game);
    TestSocket phone = desk.onAnotherDevice().on(otherNode).sit(game);

    String id =
        desk.get("/sessions")
            .body("sessions", hasSize(2))
            .extract()
            .path("sessions.find { !it.current }.id");
    desk.send("DELETE", "/sessions/" + id, "").statusCode(204);
    assertThat(phone.closeCode()).isEqualTo(4401);

    TestSocket tablet = desk.onAnotherDevice().on(otherNode).sit(game);
    desk.post(
            "/accounts/password",
            "{'password':'" + Api.PASSWORD + "','newPassword':'six does not win'}")
        .statusCode(200);
    assertThat(tablet.closeCode()).isEqualTo(4401);
    staying.send("{'type':'abort'}").next("end");
  }

  @Test
  void theSitesCookieIsHiddenFromScriptsAndUselessToEveryOtherOrigin() {
    String site = RestAssured.baseURI + ":" + api.port();
    var made =
        api.request()
            .header("Origin", site)
            .header("Omok-Session", "cookie")
            .post("/api/v1/players");
    assertThat(made.header("Set-Cookie"))
        .containsIgnoringCase("HttpOnly")
        .contains("SameSite=Strict");
    assertThat(made.<String>path("token")).isEmpty();
    Supplier<RequestSpecification> browser =
        () -> api.request().header("Cookie", made.header("Set-Cookie").replaceFirst(";.*", ""));

    browser.get().header("Origin", site).post("/api/v1/games").then().statusCode(201);

    browser
        .get()
        .header("Origin", "http://localhost:1")
        .post("/api/v1/games")
        .then()
        .statusCode(403);
    browser
        .get()
        .header("Origin", site.replace("http:", "https:"))
        .post("/api/v1/games")
        .then()
        .statusCode(401);
    browser
        .get()
        .header("Sec-Fetch-Site", "same-site")
        .get("/api/v1/players/me")
        .then()
        .statusCode(401);
    String forged =
        browser
            .get()
            .header("Origin", "https://evil.example")
            .body(login("forged").replace('\'', '"'))
            .post("/api/v1/accounts")
            .then()
            .statusCode(201)
            .extract()
            .path("id");
    assertThat(forged).isNotEqualTo(made.path("id"));
  }

  @Test
  void onlyTwoAccountsOnAClockAndAFullBoardPlayForARating() {
    Person account = api.account("strict");
    Person guest = api.person("Guest");

    guest.post("/games", RATED).statusCode(403).body("code", equalTo("account-needed"));
    guest.post("/quick-match", RATED).statusCode(403);
    guest.post("/games/" + account.create(RATED) + "/join", "").statusCode(403);
    account.post("/games", "{'rated':true}").statusCode(400);
    account.post("/games", RATED.replace("'rule':'renju'", "'size':13")).statusCode(400);
    account.post("/games", RATED.replace("'rule':'renju'", "'computer':1")).statusCode(400);
    account.post("/quick-match", RATED);
    guest.post("/quick-match", RATED.replace("true", "false")).body("status", equalTo("waiting"));
    String paired = api.account("partner").post("/quick-match", RATED).extract().path("gameId");
    assertThat(api.game(paired).get("rated").asBoolean()).isTrue();
  }

  @Test
  void aBlockStopsChatPairingJoiningAndRematchesBothWays() {
    Person calm = api.person("Calm");
    Person rude = otherNode.person("Rude");
    String game = calm.play(rude, "{}");
    TestSocket socket = calm.sit(game);
    rude.act(game, "{'type':'chat','text':'first'}");
    socket.next("chat");

    calm.send("PUT", "/blocks/" + rude.id(), "").statusCode(204);

    assertThat(socket.next("state").get("chat")).isEmpty();
    rude.act(game, "{'type':'chat','text':'second'}");
    rude.act(game, RESIGN);
    socket.next("end");
    assertThat(socket.everything()).doesNotContain("second");
    rude.act(game, "{'type':'offer','kind':'rematch'}")
        .statusCode(403)
        .body("code", equalTo("blocked"));
    rude.post("/games/" + calm.create("{}") + "/join", "").statusCode(403);
    calm.post("/quick-match", "{'size':11}");
    rude.post("/quick-match", "{'size':11}").body("status", equalTo("waiting"));
    calm.send("DELETE", "/blocks/" + rude.id(), "").statusCode(204);
    rude.get("/quick-match").body("status", equalTo("matched"));
  }

  @Test
  void aReportLeadsToASilenceAndABanOnOpenSocketsAndEachIsLogged() {
    Person calm = api.person("Calm");
    Person rude = otherNode.person("Ruder");
    String game = calm.play(rude, "{}");
    String listed = rude.create("{'listed':true}");
    TestSocket socket = rude.sit(game);
    socket.send("{'type':'chat','text':'<b>rude</b>'}").next("chat");
    String report = "{'playerId':'%s','gameId':'%s','reason':'abuse'}".formatted(rude.id(), game);
    calm.post("/reports", report).statusCode(204);
    calm.post("/reports", report).statusCode(204);
    String about = "reports.findAll { it.player.id == '" + rude.id() + "' }";
    api.operator()
        .get("/admin/reports")
        .body(about + ".chat.text", equalTo(List.of(List.of("<b>rude</b>"))));

    moderate(rude, "{'type':'silence','hours':1}").body("silencedUntil", notNullValue());
    await()
        .until(
            () ->
                socket
                    .send("{'type':'chat','text':'more','ref':'r'}")
                    .next(answer -> answer.has("ref") && !answer.has("text"))
                    .path("code")
                    .asText()
                    .equals("silenced"));
    moderate(rude, "{'type':'rename','name':'Polite'}").body("player.name", equalTo("Polite"));
    moderate(rude, "{'type':'ban','note':'again'}");

    assertThat(socket.closeCode()).isEqualTo(4403);
    assertThat(rude.hello(game).closeCode()).isEqualTo(4403);
    assertThat(api.game(listed).get("status").asText()).isEqualTo("over");
    api.operator()
        .get("/admin/log")
        .body("entries.take(3).type", equalTo(List.of("ban", "rename", "silence")));
    moderate(rude, "{'type':'ban','hours':0}");
    rude.get("/players/me").statusCode(200);
  }

  @Test
  void aBarredAddressKeepsOutNewGuestsButNotAccountsOrOtherAddresses() {
    Person member = api.account("clubmate");
    Function<RequestSpecification, RequestSpecification> there =
        request -> request.header("X-Forwarded-For", "203.0.113.7");
    var made = there.apply(api.request()).post("/api/v1/players");
    Person pest = new Person(api, made.path("id"), made.path("token"));

    moderate(pest, "{'type':'bar-address','hours':1}");

    there
        .apply(otherNode.request())
        .post("/api/v1/players")
        .then()
        .statusCode(403)
        .body("code", equalTo("barred"));
    there.apply(pest.request()).get("/api/v1/players/me").then().statusCode(403);
    there.apply(member.request()).get("/api/v1/players/me").then().statusCode(200);
    api.person("Elsewhere");
    moderate(pest, "{'type':'bar-address','hours':0}");
    there.apply(api.request()).post("/api/v1/players").then().statusCode(201);
  }

  @Test
  void aPlayerTakesTheirDataAndLeavesOnlyNamelessGames() {
    Person leaving = api.account("leaving");
    Person staying = otherNode.account("staying");
    String finished = leaving.play(staying, RATED);
    leaving.act(finished, "{'type':'chat','text':'my secret'}");
    leaving.act(finished, Person.move(1, 8, 8));
    staying.act(finished, Person.move(2, 9, 9));
    staying.act(finished, RESIGN);
    String open = leaving.play(staying, RATED);
    leaving.act(open, Person.move(1, 8, 8));
    staying.act(open, Person.move(2, 9, 9));
    TestSocket watching = staying.sit(finished);
    leaving
        .get("/players/me/export")
        .body("chat.text", equalTo(List.of("my secret")), "ratings.renju.games", equalTo(1));
    assertThat(
            leaving
                .get("/players/me/export?format=sgf")
                .extract()
                .asString()
                .split("PB\\[leaving]", -1))
        .hasSize(3);
    leaving.send("DELETE", "/players/me", "{'password':'not this one'}").statusCode(401);

    leaving.send("DELETE", "/players/me", "{'password':'" + Api.PASSWORD + "'}").statusCode(204);

    leaving.get("/players/me").statusCode(401);
    staying.get("/users/leaving").statusCode(404);
    staying
        .get("/users/staying")
        .body("ratings.renju.results.white", equalTo(Map.of("wins", 1, "draws", 0, "losses", 1)));
    watching.next(
        "state", state -> !state.toString().contains("leaving") && state.get("chat").isEmpty());
    assertThat(staying.get("/players/me/export?format=sgf").extract().asString())
        .contains("PB[Anonymous]")
        .doesNotContain("leaving");
    api.account("leaving");
  }

  @Test
  void everyRouteLetsInExactlyWhomItShould() {
    new AccessTable(api).check();
  }

  private static ValidatableResponse moderate(Person player, String act) {
    return api.operator().post("/admin/players/" + player.id() + "/actions", act).statusCode(200);
  }

  private static String login(String username) {
    return "{'username':'" + username + "','password':'" + Api.PASSWORD + "'}";
  }

  private static ValidatableResponse open(String path, String json) {
    return api.request().body(json.replace('\'', '"')).post("/api/v1" + path).then();
  }
}

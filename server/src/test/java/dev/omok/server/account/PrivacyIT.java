package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import dev.omok.server.tournament.Cup;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What strangers may learn, and what a player cannot shake off. */
class PrivacyIT extends OnBothDatabases {
  private static final String RATED = "{'rated':true,'clock':{'initialSeconds':600}}";

  @Test
  void noAnswerToAStrangerHasAnUnlistedId() {
    Person host = api.account("host");
    Person friend = otherNode.account("friend");
    Map<String, String> unlisted = new HashMap<>();
    unlisted.put("a rated link that was withdrawn", host.create(RATED));
    host.act(unlisted.get("a rated link that was withdrawn"), "{'type':'abort'}").statusCode(200);
    unlisted.put("a casual link", host.create("{}"));
    unlisted.put("a casual game", host.play(friend, "{}"));
    unlisted.put("a game against the computer", host.create("{'computer':1}"));
    unlisted.put("a study", host.post("/studies", "h8").statusCode(201).extract().path("id"));
    List<String> open =
        new ArrayList<>(List.of(host.play(friend, RATED), host.create("{'listed':true}")));
    for (String plan : List.of("{}", RATED)) {
      Cup cup = Cup.of(host, "{'name':'Private','listed':false,'game':" + plan + "}", 0);
      Stream.of(host, friend).forEach(player -> cup.by(player, "join").statusCode(200));
      String game = cup.start().games(1).get(0).get("gameId").asText();
      unlisted.put("the tournament " + plan, cup.id());
      if (plan.equals(RATED)) {
        open.add(game);
      } else {
        unlisted.put("a casual tournament's game", game);
      }
    }
    // These come last, since a game on a clock that begins would withdraw them.
    unlisted.put("a rated link", host.create(RATED));
    unlisted.put(
        "a rated challenge", host.create(RATED.replace("{'rated", "{'opponent':'friend','rated")));

    var answers =
        new Stranger(otherNode.account("stranger"), List.of("host", "friend")).readEverything();

    open.forEach(game -> assertThat(answers).containsKey("socket of /api/v1/games/" + game));
    answers.forEach(
        (address, answer) ->
            unlisted.forEach(
                (what, id) -> assertThat(answer).as("%s in %s", what, address).doesNotContain(id)));
  }

  @Test
  void theCookieIsNamedByItsPortAndItsValueIsNoToken() {
    String site = RestAssured.baseURI + ":" + api.port();
    String cookie = cookieOf(fromPage(site).post("/api/v1/players"));
    String secret = cookie.replaceAll(".*=|\\|.*", "");

    assertThat(cookie).startsWith("omok_session_" + api.port() + "=");
    new Person(api, "", secret).get("/players/me").statusCode(401);
    assertThat(
            api.connect("/ws/me")
                .send("{'type':'hello','token':'" + secret + "'}")
                .next("error")
                .path("code")
                .asText())
        .isEqualTo("bad-token");
    Response signedUp =
        api.request()
            .header("Cookie", cookie)
            .body(Map.of("username", "cookie", "password", Api.PASSWORD))
            .post("/api/v1/accounts");
    assertThat(signedUp.<String>path("token")).isEmpty();
    String neighbours =
        "omok_session_1=other|http://localhost:1; omok_session=old|http://localhost:2; ";
    Response renewed =
        fromPage(site).header("Cookie", neighbours + cookie).get("/api/v1/players/me");
    renewed.then().body("username", equalTo("cookie"));
    assertThat(renewed.cookies()).containsOnlyKeys("omok_session_" + api.port());
    assertThat(fromPage("https://omok.example").post("/api/v1/players").header("Set-Cookie"))
        .startsWith("__Host-omok_session_443=")
        .contains("Secure", "Path=/");
  }

  @Test
  void theCookieOfAnEarlierReleaseIsReplacedAndItsTokenStopsWorking() {
    String site = RestAssured.baseURI + ":" + api.port();
    Person guest = api.person("Returning");
    String old = "omok_session=" + guest.token() + "|" + site;

    fromPage(site).header("Cookie", old).get("/api/v1/players/me"); // This answer is lost.
    Response again = fromPage(site).header("Cookie", old).get("/api/v1/players/me");

    assertThat(again.detailedCookie("omok_session").getMaxAge()).isZero();
    fromPage(site)
        .header("Cookie", cookieOf(again))
        .get("/api/v1/players/me")
        .then()
        .body("id", equalTo(guest.id()));
    guest.get("/players/me").statusCode(401);
  }

  @Test
  void erasingOneselfShedsNeitherAReportNorTheBanThatFollows() {
    Person calm = api.person("Calm");
    Person rude = accountAt("203.0.113.1", "fugitive");
    String game = calm.play(rude, "{}");
    rude.act(game, "{'type':'chat','text':'insult'}");
    calm.post(
        "/reports", "{'playerId':'%s','gameId':'%s','reason':'abuse'}".formatted(rude.id(), game));

    rude.send("DELETE", "/players/me", "{'password':'" + Api.PASSWORD + "'}").statusCode(204);
    calm.send("DELETE", "/players/me", "").statusCode(204);

    String report = "reports.find { it.player.id == '" + rude.id() + "' }";
    String id =
        api.operator()
            .get("/admin/reports")
            .body(
                report + ".player.name",
                equalTo("fugitive"),
                report + ".player.erased",
                equalTo(true),
                report + ".chat.text",
                equalTo(List.of("insult")))
            .extract()
            .path(report + ".id");
    assertThat(api.game(game).at("/players/white/name").asText()).isEmpty();
    moderate(rude, "{'type':'ban'}");
    api.operator().send("DELETE", "/admin/reports/" + id, "").statusCode(204);
    signUp("203.0.113.2", "Fugitive").then().statusCode(409);

    moderate(rude, "{'type':'ban','hours':0}").body("player.name", equalTo(""));
    signUp("203.0.113.2", "Fugitive").then().statusCode(201);
  }

  @Test
  void signingOutHidesNoAddressAndABanBarsItInTheSameAct() {
    Person pest = accountAt("203.0.113.3", "pest");
    Person neighbour = accountAt("203.0.113.3", "neighbour");
    pest.request()
        .header("X-Forwarded-For", "203.0.113.3")
        .delete("/api/v1/sessions/current")
        .then()
        .statusCode(204);

    moderate(pest, "{'type':'ban','cause':'spam','bar':true}")
        .body("banCause", equalTo("spam"), "barredUntil", notNullValue());
    moderate(neighbour, "{'type':'bar-address','hours':1}");
    moderate(neighbour, "{'type':'bar-address','hours':0}").body("barredUntil", nullValue());

    signUp("203.0.113.3", "newcomer").then().statusCode(403).body("code", equalTo("barred"));
    api.operator()
        .get("/admin/log")
        .body(
            "entries[0].type",
            equalTo("lift-bar-address"),
            "entries[0].player.name",
            equalTo("neighbour"),
            "entries[1].hours",
            equalTo(1));
    api.person("Hopeful")
        .post("/games", "{'opponent':'pest'}")
        .statusCode(409)
        .body("code", equalTo("player-unavailable"));
  }

  @Test
  void aRenamedAccountIsToldAndGetsInByItsOldNameWhichNobodyCanTake() {
    Response made = signUp("203.0.113.4", "Offensive");
    Person player = new Person(otherNode, made.path("id"), made.path("token"));
    TestSocket feed = player.feed();

    moderate(player, "{'type':'rename','name':'Harmless'}");

    feed.next("renamed");
    player.get("/players/me").body("username", equalTo("Harmless"), "renamed", equalTo(true));
    player.send("DELETE", "/players/me/renamed", "").statusCode(204);
    player.get("/players/me").body("renamed", equalTo(false));
    player.get("/users/Offensive").statusCode(404);
    player
        .post("/sessions", "{'username':'offensive','password':'" + Api.PASSWORD + "'}")
        .body("username", equalTo("Harmless"));
    String recovery =
        "{'username':'offensive','recoveryCode':'%s','password':'six does not win'}"
            .formatted(made.<String>path("recoveryCode"));
    player.post("/accounts/recover", recovery).body("username", equalTo("Harmless"));
    moderate(player, "{'type':'erase'}");
    signUp("203.0.113.4", "0ffensive").then().statusCode(409);
  }

  @Test
  void aSilencedGuestSignsUpOnlyUnderTheNameThatTheyHave() {
    Person guest = api.person("Hushed");
    moderate(guest, "{'type':'silence'}");
    String account = "{'username':'%s','password':'" + Api.PASSWORD + "'}";

    guest
        .post("/accounts", account.formatted("Loud"))
        .statusCode(403)
        .body("code", equalTo("silenced"));
    guest.post("/accounts", account.formatted("Hushed")).statusCode(201);
  }

  @Test
  void aRecoveryOrANewPasswordWhoseAnswerWasLostCanBeSentAgain() {
    String code = signUp("203.0.113.5", "unlucky").path("recoveryCode");
    Person anyone = api.person("Anyone");
    String recovery =
        "{'username':'unlucky','recoveryCode':'%s','password':'six does not win'}".formatted(code);
    anyone.post("/accounts/recover", recovery).statusCode(200);

    Person owner =
        new Person(
            api,
            "",
            anyone.post("/accounts/recover", recovery).statusCode(200).extract().path("token"));

    String change = "{'password':'six does not win','newPassword':'nor does seven'}";
    owner.post("/accounts/password", change).statusCode(200);
    owner.post("/accounts/password", change).statusCode(200);
    anyone.post("/accounts/recover", recovery).statusCode(401);
  }

  @Test
  void theOperatorFindsGuestsByAPartOfTheirName() {
    List<String> twins = List.of(api.person("100% 쌍둥이").id(), api.person("100% 쌍둥이").id());
    api.person("1000 쌍둥이");

    List<String> found =
        api.operator()
            .request()
            .queryParam("name", "0% 쌍")
            .get("/api/v1/admin/players")
            .path("players.id");

    assertThat(found).hasSameElementsAs(twins);
  }

  @Test
  void aBlockedPlayersOffersLeaveTheBlockersLobbyAlone() {
    Person calm = api.person("Calm");
    Person pest = otherNode.person("Unwanted");
    pest.create("{'listed':true,'size':13}");
    TestSocket lobby =
        api.connect("/ws/lobby").send("{'type':'hello','token':'" + calm.token() + "'}");
    lobby.next("lobby", shown -> shown.toString().contains(pest.id()));

    calm.send("PUT", "/blocks/" + pest.id(), "").statusCode(204);

    lobby.next("lobby", shown -> !shown.toString().contains(pest.id()));
    String listings = "challenges.findAll { it.players.black?.name == 'Unwanted' }";
    calm.get("/lobby").body(listings, hasSize(0));
    api.person("Other").get("/lobby").body(listings, hasSize(1));
  }

  private static RequestSpecification fromPage(String site) {
    return api.request().header("Referer", site + "/").header("Omok-Session", "cookie");
  }

  private static String cookieOf(Response answer) {
    return answer.headers().getValues("Set-Cookie").stream()
        .filter(cookie -> cookie.startsWith("omok_session_"))
        .findFirst()
        .orElseThrow()
        .replaceFirst(";.*", "");
  }

  private static Response signUp(String address, String username) {
    return api.request()
        .header("X-Forwarded-For", address)
        .body(Map.of("username", username, "password", Api.PASSWORD))
        .post("/api/v1/accounts");
  }

  private static Person accountAt(String address, String username) {
    Response made = signUp(address, username);
    return new Person(api, made.path("id"), made.path("token"));
  }

  private static ValidatableResponse moderate(Person player, String act) {
    return api.operator().post("/admin/players/" + player.id() + "/actions", act).statusCode(200);
  }
}

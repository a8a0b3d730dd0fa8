package dev.omok.server.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import dev.omok.server.contract.ContractFilter;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.PushService;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import dev.omok.server.tournament.Cup;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Web Push from the packaged server, to a push service on loopback. */
class PushIT {
  private static final String SLOW = "'clock':{'daysPerMove':2}";

  private static PushService service;
  private static ServerProcess server;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    RestAssured.replaceFiltersWith(new ContractFilter());
    service = new PushService();
    server = new ServerProcess(folder).with("OMOK_PUSH_HOSTS", service.origin());
    server.start();
  }

  @AfterAll
  static void stop() {
    server.close();
    service.close();
  }

  @Test
  void aPlayerHearsOfAChallengeAMatchATurnAndAResult() {
    Person host = server.api().account("Host");
    Person guest = server.api().account("Friend");
    PushService.Device hosts = subscribe(host);
    PushService.Device guests = subscribe(guest);

    String game = host.create("{'opponent':'Friend','rated':true," + SLOW + "}");
    PushService.Message challenge = guests.next();
    assertThat(challenge.text())
        .isEqualTo("Host challenges you. | Standard · 19×19 · 2 days a move · Rated");
    host.get("/push/key").body("key", equalTo(challenge.key()));

    guest.post("/games/" + game + "/join", "").statusCode(200);
    assertThat(hosts.next().text()).startsWith("Your game against Friend has begun.");
    host.act(game, Person.move(1, 8, 8)).statusCode(200);
    assertThat(guests.next().text())
        .isEqualTo("It is your move against Host. | You have 2 days to move.");
    guest.act(game, "{'type':'resign'}").statusCode(200);
    assertThat(hosts.next().text()).isEqualTo("You won against Friend. | White resigned.");
  }

  @Test
  void aRoundReachesItsPlayersAndWhoeverHasTheBye() {
    Cup cup =
        Cup.of(
            server.api().account("Organiser"),
            "{'name':'Cup $1 {round}','game':{" + SLOW + "}}",
            3);
    List<PushService.Device> devices = cup.players().stream().map(PushIT::subscribe).toList();

    cup.start();

    List<PushService.Message> messages = devices.stream().map(PushService.Device::next).toList();
    assertThat(messages)
        .allMatch(message -> message.text().startsWith("Cup $1 {round}: round 1 has begun. | "));
    assertThat(messages)
        .map(message -> message.shown().get("path").asText().substring(0, 3))
        .containsExactlyInAnyOrder("/g/", "/g/", "/t/");
  }

  @Test
  void aPageThatIsHiddenDoesNotCountAsLooking() {
    Person black = server.api().person("Black");
    Person white = server.api().person("White");
    String game = black.play(white, "{" + SLOW + "}");
    PushService.Device device = subscribe(white);

    try (TestSocket page = white.sit(game)) {
      page.send("{'type':'visibility','hidden':true,'ref':'a'}").next("ack");
      black.act(game, Person.move(1, 8, 8)).statusCode(200);
      assertThat(device.next().kind()).isEqualTo("turn");
    }
  }

  @Test
  void aSubscriptionIsCheckedExportedAndEndsWithItsSession() throws IOException {
    Person player = server.api().person("Player");
    Person phone = player.onAnotherDevice();
    PushService.Device kept = subscribe(player);
    PushService.Device signedOut = subscribe(phone);
    PushService.Device removed = subscribe(player);
    try (PushService unknown = new PushService()) {
      put(player, unknown.device().subscription(""))
          .statusCode(400)
          .body("code", equalTo("endpoint-not-allowed"));
    }
    put(player, kept.subscription("").replaceFirst("'p256dh':'B....", "'p256dh':'BAAAA"))
        .statusCode(400)
        .body("detail", containsString("keys.p256dh"));
    put(player, kept.subscription("").replace("'auth':'", "'auth':'A"))
        .statusCode(400)
        .body("detail", containsString("keys.auth"));
    put(player, kept.subscription(",'muted':['chat']")).statusCode(400);

    server
        .api()
        .person("Stranger")
        .send("DELETE", "/players/me/push", kept.subscription(""))
        .statusCode(204);
    player.send("DELETE", "/players/me/push", removed.subscription("")).statusCode(204);
    player
        .get("/players/me/export")
        .body(
            "pushSubscriptions.endpoint",
            containsInAnyOrder(kept.endpoint(), signedOut.endpoint()));
    phone.send("DELETE", "/sessions/current", "").statusCode(204);
    player.get("/players/me/export").body("pushSubscriptions.endpoint", contains(kept.endpoint()));
  }

  @Test
  void aKillBetweenAMoveAndItsNoticeLosesNeitherItNorAConditionalMove() throws IOException {
    Person black = server.api().person("Black");
    Person white = server.api().person("White");
    String game = black.play(white, "{" + SLOW + "}");
    String other = black.play(white, "{" + SLOW + "}");
    black.act(other, Person.move(1, 8, 8)).statusCode(200);
    black
        .send(
            "PUT",
            "/games/" + other + "/conditional-moves",
            "{'ply':2,'lines':[[{'row':7,'col':7},{'row':9,'col':9}]]}")
        .statusCode(200);
    PushService.Device device = subscribe(white).willHang();
    black.act(game, Person.move(1, 8, 8)).statusCode(200);
    String key = device.next().key();

    server.kill();
    Api api = server.start();

    // This one hangs too, and is sent again when the server has stopped waiting.
    device.willHang();
    white.on(api).act(other, Person.move(2, 7, 7)).statusCode(200);
    assertThat(api.game(other).get("moves")).hasSize(3);
    List<PushService.Message> messages = Stream.generate(device::next).limit(3).toList();
    assertThat(messages)
        .map(message -> message.shown().get("path").asText())
        .contains("/g/" + game, "/g/" + other);
    assertThat(messages).allMatch(message -> message.key().equals(key));
  }

  private static PushService.Device subscribe(Person player) {
    PushService.Device device = service.device();
    put(player, device.subscription("")).statusCode(204);
    return device;
  }

  private static ValidatableResponse put(Person player, String subscription) {
    return player.send("PUT", "/players/me/push", subscription);
  }
}

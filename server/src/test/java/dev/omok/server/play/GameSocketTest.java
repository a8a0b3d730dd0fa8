package dev.omok.server.play;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class GameSocketTest {
  private Api api;
  private Person first;
  private Person second;
  private String game;
  private TestSocket black;
  private TestSocket white;
  private TestSocket watcher;

  @BeforeEach
  void sitDown() {
    api = Api.local();
    first = api.person("First");
    second = api.person("Second");
    game = first.play(second, "{'clock':{'initialSeconds':600,'incrementSeconds':5}}");
    black = first.sit(game);
    white = second.sit(game);
    watcher = api.watch(game);
    watcher.next("state");
  }

  @AfterEach
  void leave() {
    List.of(black, white, watcher).forEach(TestSocket::close);
  }

  @Test
  void aMoveReachesEveryoneWithItsVersionAndNobodyHearsAToken() {
    black.send(move(1, 10, 11));

    for (TestSocket socket : List.of(black, white, watcher)) {
      assertThat(socket.next("move").toString())
          .startsWith(
              "{\"type\":\"move\",\"version\":3,\"ply\":1,\"color\":\"black\",\"row\":10,\"col\":11,\"game\":{\"turn\":\"white\"");
      assertThat(socket.everything())
          .contains("{\"type\":\"pong\",\"version\":3}")
          .doesNotContain(first.token(), second.token());
    }
  }

  @Test
  void aMoveSentAgainIsConfirmedAgainAndPlayedOnce() {
    black.send(move(1, 10, 10)).send(move(1, 10, 10));

    assertThat(black.next("move").path("version").asInt()).isEqualTo(3);
    assertThat(black.next("move").path("version").asInt()).isEqualTo(3);
    assertThat(white.everything()).containsOnlyOnce("\"type\":\"move\"");
  }

  @Test
  void aRefusalGoesToTheSenderAloneAndNamesThePly() {
    JsonNode error = white.send(move(1, 1, 1)).next("error");

    assertThat(error.path("code").asText()).isEqualTo("not-your-turn");
    assertThat(error.path("ply").asInt()).isEqualTo(1);
    assertThat(black.everything()).doesNotContain("error");
  }

  @Test
  void aWatcherOrAWrongTokenCanChangeNothing() {
    try (TestSocket impostor = new Person(api, "", "wrong").hello(game);
        TestSocket silent = api.connect("/ws/games/" + game)) {
      assertThat(impostor.next("error").path("code").asText()).isEqualTo("bad-token");

      assertThat(impostor.refusal("{'type':'resign'}")).isEqualTo("not-a-player");
      assertThat(watcher.refusal(move(1, 1, 1))).isEqualTo("not-a-player");
      assertThat(silent.refusal(move(1, 1, 1))).isEqualTo("hello-first");
      assertThat(api.game(game).path("version").asInt()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{oops | bad-json",
        "[1] | bad-json",
        "{} | bad-request",
        "{'type':7} | bad-request",
        "{'type':'dance'} | bad-request",
        "{'type':'move','ply':'1'} | bad-request",
        "{'type':'hello','token':1} | bad-request"
      })
  void nonsenseGetsAnErrorAndTheSocketLivesOn(String message, String code) {
    assertThat(black.refusal(message)).isEqualTo(code);
    assertThat(black.send(move(1, 1, 1)).next("move").path("ply").asInt()).isEqualTo(1);
  }

  @Test
  void aTakebackADrawAndARematchAreEachOfferedAndAnswered() {
    black.send(move(1, 1, 1)).send("{'type':'offer','kind':'takeback'}");
    assertThat(white.next("offer").at("/game/offers/takeback").asText()).isEqualTo("black");
    assertThat(white.send("{'type':'accept','kind':'takeback'}").next("takeback").at("/game/moves"))
        .isEmpty();

    black.send("{'type':'offer','kind':'draw'}");
    white.next("offer");
    assertThat(
            white.send("{'type':'decline','kind':'draw'}").next("decline").path("color").asText())
        .isEqualTo("white");
    assertThat(white.send("{'type':'abort'}").next("end").path("reason").asText())
        .isEqualTo("aborted");

    white.send("{'type':'offer','kind':'rematch'}").next("offer");
    black.send("{'type':'accept','kind':'rematch'}");
    JsonNode next = api.game(watcher.next("rematch").path("gameId").asText());
    assertThat(next.at("/players/black/id").asText()).isEqualTo(second.id());
    assertThat(next.path("status").asText()).isEqualTo("playing");
  }

  @Test
  void aFriendWhoJoinsSpeaksForTheSeatAndSwap2CanChangeIt() {
    String swap2 = first.create("{'opening':'swap2'}");
    try (TestSocket opener = first.sit(swap2);
        TestSocket guest = second.sit(swap2)) {
      second.post("/games/" + swap2 + "/join", "");
      assertThat(opener.next("join").at("/game/players/white/name").asText()).isEqualTo("Second");
      opener.send(move(1, 1, 1)).send(move(2, 2, 2)).send(move(3, 3, 3));
      guest.next("move", stone -> stone.at("/game/phase").asText().equals("choose-or-place"));

      JsonNode chosen = guest.send("{'type':'choose','choice':'black'}").next("choose");

      assertThat(chosen.at("/game/players/black/id").asText()).isEqualTo(second.id());
      assertThat(
              opener
                  .send(move(4, 4, 4))
                  .next("move", stone -> stone.path("ply").asInt() == 4)
                  .path("color")
                  .asText())
          .isEqualTo("white");
    }
    assertThat(first.get("/games/" + swap2 + "/record").extract().asString())
        .contains("ON[Swap2 to move 3]");
  }

  @Test
  void playersAndWatchersChatApartAndAPlayerCanMute() {
    try (TestSocket fan = api.person("Fan").sit(game)) {
      fan.send("{'type':'chat','text':'white should block'}").next("chat");
      black.send("{'type':'chat','text':'<b>안녕</b>'}");
      assertThat(white.next("chat").path("text").asText()).isEqualTo("<b>안녕</b>");
      white.send("{'type':'mute','muted':true}").next("mute");
      black
          .send("{'type':'chat','text':'hurry up'}")
          .next("chat", line -> line.path("text").asText().equals("hurry up"));

      assertThat(white.everything()).doesNotContain("hurry up", "should block");
      assertThat(watcher.everything()).contains("should block").doesNotContain("안녕");
    }
    assertThat(
            black
                .send("{'type':'hello','token':'" + first.token() + "'}")
                .next("state")
                .path("chat"))
        .hasSize(2);
  }

  @Test
  void presenceFollowsTheLastTabOfAPlayerAndCountsWatchers() {
    black.send(move(1, 1, 1)).next("move");
    try (TestSocket otherTab = second.sit(game)) {
      white.close();
      otherTab.send(move(2, 2, 2));
      black.next("move");
      black.send(move(3, 3, 3)).next("move");
      assertThat(watcher.everything()).doesNotContain("\"type\":\"presence\"");
    }

    JsonNode presence = black.next("presence");
    assertThat(presence.path("white").asBoolean()).isFalse();
    assertThat(presence.path("watchers").asInt()).isEqualTo(1);
    assertThat(presence.path("claimInMs").asLong()).isBetween(50_000L, 60_000L);
    assertThat(black.refusal("{'type':'claim'}")).isEqualTo("cannot-claim");
  }

  @Test
  void anActionWithARefIsAcknowledgedOrRefusedUnderIt() {
    assertThat(
            black
                .send("{'type':'mute','muted':false,'ref':'a-1'}")
                .next("ack")
                .path("ref")
                .asText())
        .isEqualTo("a-1");
    JsonNode refusal = black.send("{'type':'accept','kind':'draw','ref':'b'}").next("error");

    assertThat(refusal.path("ref").asText()).isEqualTo("b");
    assertThat(refusal.path("code").asText()).isEqualTo("no-offer");
    assertThat(black.refusal("{'type':'resign','ref':7}")).isEqualTo("bad-request");
    assertThat(black.refusal("{'type':'resign','ref':'" + "x".repeat(41) + "'}"))
        .isEqualTo("bad-request");
    assertThat(white.everything()).doesNotContain("\"ack\"", "resignation");
  }

  @Test
  void aLineThatIsSentAgainUnderItsRefIsAcknowledgedAgainAndHeardOnce() {
    String line = "{'type':'chat','text':'good luck','ref':'a'}";
    black.send(line).next("ack");
    try (TestSocket afterReconnecting = first.sit(game)) {
      afterReconnecting.send(line).next("ack");
    }

    assertThat(white.everything()).containsOnlyOnce("good luck");
  }

  @Test
  void aMuteFollowsItsPlayerIntoTheRematch() {
    white
        .send("{'type':'mute'}")
        .send("{'type':'abort'}")
        .send("{'type':'offer','kind':'rematch'}")
        .next("offer");
    black.send("{'type':'accept','kind':'rematch'}");

    JsonNode next = api.game(watcher.next("rematch").path("gameId").asText());

    assertThat(next.at("/players/black/id").asText()).isEqualTo(second.id());
    assertThat(next.path("muted")).hasToString("{\"black\":true,\"white\":false}");
  }

  @Test
  void aTakebackRequestSaysHowManyStonesItWouldRemove() {
    black.send(move(1, 1, 1)).send("{'type':'offer','kind':'takeback'}");
    assertThat(white.next("offer").at("/game/takebackStones").asInt()).isOne();
    white.send(move(2, 2, 2));
    assertThat(
            black
                .next("move", move -> move.path("ply").asInt() == 2)
                .at("/game/takebackStones")
                .isNull())
        .isTrue();

    black.send("{'type':'offer','kind':'takeback'}");

    assertThat(white.next("offer").at("/game/takebackStones").asInt()).isEqualTo(2);
  }
}

package dev.omok.server.platform.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SocketGuardsTest {
  private Api api;
  private String path;

  @BeforeEach
  void createGame() {
    api = Api.local();
    path = "/ws/games/" + api.person("Host").create("{}");
  }

  @Test
  void anUnknownGameClosesTheSocketWithAReason() {
    TestSocket socket = api.connect("/ws/games/AAAAAAAA");

    assertThat(socket.next("error").path("code").asText()).isEqualTo("not-found");
    assertThat(socket.closeCode()).isEqualTo(4404);
  }

  @Test
  void aMessagePastTheLimitClosesTheSocket() {
    assertThat(api.connect(path).send("x".repeat(LimitedSocket.MAX_MESSAGE_BYTES + 1)).closeCode())
        .isEqualTo(1009);
  }

  @Test
  void soDoFragmentsThatAddUpToIt() {
    TestSocket socket = api.connect(path);
    socket.raw().sendText("x".repeat(3000), false).join().sendText("x".repeat(3000), false).join();

    assertThat(socket.closeCode()).isEqualTo(1009);
  }

  @Test
  void aSmallMessageMayComeInFragments() {
    try (TestSocket socket = api.connect(path)) {
      socket.raw().sendText("{\"type\":", false).join().sendText("\"hello\"}", true).join();

      assertThat(socket.next("state").at("/game/status").asText()).isEqualTo("waiting");
    }
  }

  @Test
  void aReaderWhoStallsIsDroppedWhileTheOthersCarryOn() {
    Person host = api.person("Host");
    String game = host.create("{}");
    try (TestSocket player = host.sit(game)) {
      api.watch(game).stall();
      player.next("presence", presence -> presence.path("watchers").asInt() == 1);

      int events = 0;
      JsonNode heard;
      do {
        heard =
            player.send("{'type':'mute','muted':" + (events++ % 2 == 0) + "}").next(any -> true);
      } while (heard.path("type").asText().equals("mute"));

      assertThat(heard.path("type").asText()).isEqualTo("presence");
      assertThat(heard.path("watchers").asInt()).isZero();
    }
  }

  @Test
  void binaryIsRefused() {
    TestSocket socket = api.connect(path);
    socket.raw().sendBinary(ByteBuffer.allocate(1), false).join();

    assertThat(socket.closeCode()).isEqualTo(1003);
  }

  @Test
  void onlyTheSitesOwnPagesMayConnect() {
    URI address = URI.create("ws://127.0.0.1:" + api.port() + path);

    TestSocket.open(address, "http://127.0.0.1:" + api.port()).close();
    assertThatThrownBy(() -> TestSocket.open(address, "https://elsewhere.example"))
        .cause()
        .isInstanceOfSatisfying(
            WebSocketHandshakeException.class,
            refusal -> assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
  }
}

package dev.omok.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.testing.Api;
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
    assertThat(api.connect(path).send("x".repeat(Wire.MAX_MESSAGE_BYTES + 1)).closeCode())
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

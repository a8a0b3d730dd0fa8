package dev.omok.server.check;

import static dev.omok.server.check.CheckTest.sending;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.SlowUpload;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class BatchTest {
  static final String BATCH = "/api/v1/check/batch";
  static final String FIVE = "{\"board\": [[1,1,1,1,1]]}\n";

  @TestHTTPResource URI server;

  @Test
  void eachLineIsAnsweredInItsPlace() {
    String body =
        "nonsense\n"
            + FIVE
            + "{\"board\": [[1,\n"
            + "{\"board\": [[2,2,2,2,2,2]]}\r\n"
            + "x".repeat(1_100_000)
            + "\n"
            + FIVE;
    List<JsonPath> answers = lines(body, "?rule=freestyle");
    assertThat(answers)
        .map(line -> line.getString("winner"))
        .containsExactly(null, "black", null, "white", null, "black");
    assertThat(answers)
        .map(line -> line.getString("error?.code"))
        .containsExactly("bad-json", null, "bad-json", null, "over-limit", null);
    assertThat(answers.get(2).getInt("error.line")).isEqualTo(3);
  }

  @Test
  void aFileOfGridsIsABatchToo() {
    assertThat(lines("3\n" + CheckTest.RISING_FIVE.repeat(3), ""))
        .map(line -> line.getString("winner"))
        .containsExactly("white", "white", "white");
  }

  @Test
  void anEmptyBodyIsRefused() {
    sending("").post(BATCH).then().statusCode(400).body("code", equalTo("empty"));
  }

  @Test
  void aLineIsAnsweredBeforeTheNextIsSent() throws IOException {
    try (Socket socket = startBatch()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      assertThat(nextAnswer(in)).startsWith("{\"winner\":\"black\"");
      sendChunk(socket, FIVE.replace('1', '2'));
      assertThat(nextAnswer(in)).startsWith("{\"winner\":\"white\"");
    }
  }

  @Test
  void aBatchOfKnownLengthIsAnsweredLineByLineToo() throws IOException {
    try (SlowUpload batch = new SlowUpload(Api.local(), "check/batch", 1_000_000)) {
      assertThat(batch.send(FIVE).lines().findFirst().orElseThrow()).contains("black");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aClientThatSendsEverythingBeforeItReadsGetsAHundredThousandAnswers(
      HttpClient.Version version) throws Exception {
    HttpClient client = HttpClient.newBuilder().version(version).build();
    client.send(
        HttpRequest.newBuilder(server.resolve("/q/health")).build(), BodyHandlers.discarding());
    String padded = FIVE.replace("}", " ".repeat(200) + "}");
    HttpRequest batch =
        HttpRequest.newBuilder(server.resolve(BATCH))
            .POST(BodyPublishers.ofString(padded.repeat(100_000)))
            .timeout(Duration.ofMinutes(2))
            .build();

    HttpResponse<Stream<String>> answer = client.send(batch, BodyHandlers.ofLines());

    assertThat(answer.version()).isEqualTo(version);
    assertThat(answer.body().filter(line -> line.startsWith("{\"winner\":\"black\"")).count())
        .isEqualTo(100_000);
  }

  @Test
  void tooManyAtOnceAreRefusedUntilSomeLeave() throws IOException {
    List<Socket> open = new ArrayList<>();
    try {
      String status;
      do {
        Socket socket = startBatch();
        open.add(socket);
        status = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
      } while (status.endsWith("200") && open.size() < 100);
      assertThat(status).endsWith("503");
    } finally {
      for (Socket socket : open) {
        socket.close();
      }
    }
    await().until(() -> sending(FIVE).post(BATCH).statusCode() == 200);
  }

  private static List<JsonPath> lines(String body, String query) {
    return sending(body)
        .post(BATCH + query)
        .then()
        .statusCode(200)
        .contentType("application/x-ndjson")
        .extract()
        .asString()
        .lines()
        .map(JsonPath::new)
        .toList();
  }

  /** HTTP clients for tests send a whole body before they read, so this one is a bare socket. */
  private Socket startBatch() throws IOException {
    Socket socket = new Socket(server.getHost(), server.getPort());
    socket.setSoTimeout(20_000);
    String head =
        "POST " + BATCH + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
    socket.getOutputStream().write(head.getBytes(UTF_8));
    sendChunk(socket, FIVE);
    return socket;
  }

  private static void sendChunk(Socket socket, String text) throws IOException {
    socket
        .getOutputStream()
        .write((Integer.toHexString(text.length()) + "\r\n" + text + "\r\n").getBytes(UTF_8));
  }

  private static String nextAnswer(BufferedReader in) {
    return in.lines().filter(line -> line.startsWith("{")).findFirst().orElseThrow();
  }
}

package dev.omok.server.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.check.BatchAnswer;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.SlowUpload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Clients that stop in the middle. The tests bring the deadlines forward instead of waiting. */
@QuarkusTest
class DeadlinesTest {
  @Inject OpenExchanges exchanges;
  @Inject InstantSource clock;

  @Test
  void aBodyThatStopsArrivingIsRefusedAndFreesWhatItHeld() throws IOException {
    try (SlowUpload upload = new SlowUpload(Api.local(), "inspect", 1_000_000)) {
      upload.send(" ".repeat(500_000));
      await().until(() -> Metrics.held(Api.local()).containsKey("large-bodies"));

      passesUntil(BodyReader.PATIENCE, () -> Metrics.held(Api.local()).isEmpty());

      assertThat(upload.status()).isEqualTo(408);
    }
  }

  @Test
  void anAnswerThatNobodyReadsIsBrokenOffAndFreesItsThread() throws IOException {
    String file = "h8 a1 i8 a2 j8 a3 k8 a4 l8\n\n".repeat(50_000);
    try (SlowUpload upload = new SlowUpload(Api.local(), "inspect", file.length())) {
      assertThat(upload.send(file).status()).isEqualTo(200);

      passesUntil(ClientWait.PATIENCE, () -> Metrics.held(Api.local()).isEmpty());

      assertThat(upload.lines()).noneMatch(line -> line.endsWith("\"boards\":[]}"));
    }
  }

  @Test
  void aBatchWhoseUnreadAnswersFillTheBacklogEndsWithAnErrorInsteadOfStalling() throws IOException {
    // Some 45 KB of overlines in each verdict.
    String row = "[" + "1,".repeat(25) + "1]";
    String board = "{\"board\":[" + (row + ",").repeat(25) + row + "]}\n";
    int boards = 30_000;
    try (SlowUpload batch =
        new SlowUpload(Api.local(), "check/batch", (long) boards * board.length())) {
      CompletableFuture<Void> sending =
          CompletableFuture.runAsync(
              () -> {
                try {
                  batch.send(board.repeat(boards));
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });

      passesUntil(BatchAnswer.PATIENCE_WHEN_FULL, sending::isDone);

      List<String> answers =
          batch.lines().map(line -> line.substring(0, Math.min(300, line.length()))).toList();
      assertThat(answers.subList(0, answers.size() - 1))
          .hasSizeGreaterThan(4000)
          .allMatch(line -> line.startsWith("{\"winner\":\"black\""));
      assertThat(answers).last().asString().contains("over-limit", "\"line\":" + answers.size());
    }
    Metrics.awaitNothingHeld(Api.local());
  }

  @Test
  void largeAnswersThatNobodyReadsHoldUpOthersOnlyUntilTheyAreBrokenOff() throws IOException {
    Person owner = Api.local().person("Owner");
    // Some 12 MB as JSON.
    String marked = "(;SZ[19]" + "(;B[aa]CR[aa:ss])".repeat(900) + ")";
    String study = "/studies/" + owner.post("/studies?tree=none", marked).extract().path("id");
    List<Socket> readers = new ArrayList<>();
    try {
      for (int i = 0; i < 3; i++) {
        readers.add(ask(study));
        assertThat(status(readers.get(i))).isEqualTo("HTTP/1.1 200");
      }
      Socket late = ask(study);
      readers.add(late);

      passesUntil(WaitingLine.PATIENCE, () -> late.getInputStream().available() > 0);
      assertThat(status(late)).isEqualTo("HTTP/1.1 503");
      owner.get("/players/me").statusCode(200);

      passesUntil(ClientWait.PATIENCE, () -> Metrics.held(Api.local()).isEmpty());
      owner.get(study + "?tree=sgf").statusCode(200);
    } finally {
      for (Socket reader : readers) {
        reader.close();
      }
    }
  }

  private static Socket ask(String path) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), Api.local().port());
    socket
        .getOutputStream()
        .write(("GET /api/v1" + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  private static String status(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
  }

  private void passesUntil(Duration patience, Callable<Boolean> done) {
    await()
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> {
              exchanges.checkDeadlines(clock.millis() + patience.toMillis());
              return done.call();
            });
  }
}

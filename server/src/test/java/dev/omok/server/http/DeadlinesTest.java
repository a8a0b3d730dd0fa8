package dev.omok.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.SlowUpload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.InstantSource;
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

      passesUntil(AnswerStream.PATIENCE_WHEN_FULL, sending::isDone);

      List<String> answers =
          batch.lines().map(line -> line.substring(0, Math.min(300, line.length()))).toList();
      assertThat(answers.subList(0, answers.size() - 1))
          .hasSizeGreaterThan(4000)
          .allMatch(line -> line.startsWith("{\"winner\":\"black\""));
      assertThat(answers).last().asString().contains("over-limit", "\"line\":" + answers.size());
    }
    Metrics.awaitNothingHeld(Api.local());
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

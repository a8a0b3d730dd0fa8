package dev.omok.server.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class BatchIT extends BatchTest {
  /** Only the packaged server starts through Main, which sets this up. */
  @Test
  void aLongBodyIsNotUpgradedBecauseCurlWouldStopSendingIt() throws Exception {
    HttpRequest batch =
        HttpRequest.newBuilder(server.resolve(BATCH))
            .POST(BodyPublishers.ofString(FIVE.repeat(1000)))
            .build();

    var answer = HttpClient.newHttpClient().send(batch, BodyHandlers.ofString());

    assertThat(answer.version()).isEqualTo(HttpClient.Version.HTTP_1_1);
    assertThat(answer.body()).hasLineCount(1000);
  }
}

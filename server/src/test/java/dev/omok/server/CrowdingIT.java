package dev.omok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.SlowUpload;
import dev.omok.server.testing.Stampede;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small server with its limits on, beside clients that take all they can. */
class CrowdingIT {
  private static final String SEVEN_MEGABYTES = " ".repeat(7_000_000);

  @TempDir Path folder;
  private final List<SlowUpload> uploads = new ArrayList<>();

  @AfterEach
  void hangUp() throws IOException {
    for (SlowUpload upload : uploads) {
      upload.close();
    }
  }

  @Test
  void stalledUploadsTakeOneAddresssShareAndNoMore() throws IOException, InterruptedException {
    try (ServerProcess server =
        new ServerProcess(folder)
            .without("OMOK_RATE_LIMIT")
            .with("JAVA_TOOL_OPTIONS", "-Xmx128m -XX:+ExitOnOutOfMemoryError")) {
      Api api = server.start();
      for (int i = 0; i < 40; i++) {
        uploads.add(
            new SlowUpload(api, "inspect", 8_000_000, "X-Forwarded-For: 203.0.113.1")
                .send(SEVEN_MEGABYTES));
      }

      assertThat(Metrics.held(api).getOrDefault("large-bodies", 0.0)).isLessThan(11e6);
      api.request()
          .header("X-Forwarded-For", "203.0.113.2")
          .body("h8 i9\n\n".repeat(30_000))
          .post("/api/v1/records/convert?to=moves")
          .then()
          .statusCode(200);
      hangUp();
      Metrics.awaitNothingHeld(api);

      byte[] study = ("(" + (";C[" + "흑".repeat(100_000) + "]\n").repeat(13) + ")").getBytes(UTF_8);
      assertThat(
              Stampede.run(
                  api.account("eager"),
                  6,
                  "POST /api/v1/studies?key=k",
                  study,
                  Duration.ofMinutes(1)))
          .as("six saves that are too much together")
          .containsKey(201);
      assertThat(server.output()).doesNotContain("ERROR", "WARN");
    }
  }
}

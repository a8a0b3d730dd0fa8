package dev.omok.server.testing;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** What a server's metrics say that its requests hold. */
public final class Metrics {
  public static final String TOKEN = "test-metrics-token";

  private static final Pattern HELD =
      Pattern.compile("(?m)^omok_(?:quota_used\\{quota=\"(.+)\"}|requests) (\\S+)$");

  private Metrics() {}

  public static String text(Api api) {
    return api.request()
        .header("Authorization", "Bearer " + TOKEN)
        .get("/q/metrics")
        .then()
        .statusCode(200)
        .extract()
        .asString();
  }

  /** By quota, and as "requests" the number under way. What is zero is left out. */
  public static Map<String, Double> held(Api api) {
    Map<String, Double> held = new HashMap<>();
    HELD.matcher(text(api))
        .results()
        .forEach(
            line ->
                held.put(
                    requireNonNullElse(line.group(1), "requests"),
                    Double.parseDouble(line.group(2))));
    assertThat(held)
        .containsKeys(
            "requests",
            "small-bodies",
            "large-bodies",
            "answers",
            "backlogs",
            "streams",
            "searches");
    held.values().removeIf(amount -> amount == 0);
    return held;
  }

  /** It waits less long than any deadline or search, so that none of those can do the freeing. */
  public static void awaitNothingHeld(Api api) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(9))
        .untilAsserted(() -> assertThat(held(api)).isEmpty());
  }
}

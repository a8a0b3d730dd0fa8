package dev.omok.server.platform.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.testing.ManualClock;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RateLimiterTest {
  private final ManualClock clock = new ManualClock();

  @ParameterizedTest
  @EnumSource(RateLimit.class)
  void aClientPastALimitWaitsAndOthersDoNot(RateLimit limit) {
    RateLimiter limits = new RateLimiter("on", clock);
    IntStream.range(0, limit.count).forEach(use -> limits.spend(limit, "eager"));

    assertThatThrownBy(() -> limits.spend(limit, "eager"))
        .hasMessageContaining("Too many " + limit.what);
    limits.spend(limit, "other");
    clock.advance(limit.period.dividedBy(limit.count));
    limits.spend(limit, "eager");
  }

  @Test
  void aClosedSocketMakesRoomForAnother() {
    RateLimiter limits = new RateLimiter("on", clock);
    assertThat(
            IntStream.range(0, RateLimiter.SOCKETS_PER_ADDRESS)
                .allMatch(socket -> limits.admitSocket("club")))
        .isTrue();
    assertThat(limits.admitSocket("club")).isFalse();

    limits.releaseSocket("club");
    limits.releaseSocket("club");

    assertThat(limits.admitSocket("club")).isTrue();
  }
}

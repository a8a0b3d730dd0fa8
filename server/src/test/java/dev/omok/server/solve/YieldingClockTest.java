package dev.omok.server.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class YieldingClockTest {
  private Duration now = Duration.ofHours(1);
  private boolean moveWaits;
  private boolean callerHasGone;
  private final YieldingClock clock =
      new YieldingClock(() -> now.toNanos(), () -> moveWaits, () -> callerHasGone);

  @Test
  void itKeepsTimeWhileNoMoveWaits() {
    assertThat(after(900)).hasMillis(900);
  }

  @Test
  void aWaitingMoveEndsTheSearchForGoodOnceItHasHadItsTurn() {
    moveWaits = true;
    assertThat(after(200)).hasMillis(200);
    assertThat(after(100)).isGreaterThan(Duration.ofHours(1));
    moveWaits = false;
    assertThat(after(1)).isGreaterThan(Duration.ofHours(1));
  }

  @Test
  void aCallerWhoLeavesEndsTheSearchAtOnce() {
    callerHasGone = true;
    assertThat(after(1)).isGreaterThan(Duration.ofHours(1));
  }

  private Duration after(int millis) {
    now = now.plusMillis(millis);
    return Duration.ofNanos(clock.getAsLong());
  }
}

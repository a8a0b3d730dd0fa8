package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.testing.ManualClock;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuessesTest {
  private final ManualClock clock = new ManualClock();
  private final Guesses guesses = new Guesses(new RateLimiter("on", clock));

  @Test
  void anAddressHasTenWrongTriesAtAPasswordAndANewPasswordStartsAfresh() {
    assertThat(triesUntilRefused("old hash", "home")).isEqualTo(10);
    assertThat(triesUntilRefused("old hash", "home")).isZero();
    assertThat(triesUntilRefused("new hash", "home")).isEqualTo(10);
  }

  @Test
  void manyAddressesGetFewTriesEachAndStillCannotLockTheOwnerOut() {
    IntStream.range(0, 50).forEach(i -> triesUntilRefused("owner", "stranger " + i));

    assertThat(triesUntilRefused("owner", "one more stranger")).isEqualTo(3);
    IntStream.range(0, 30).forEach(right -> guesses.count("owner", "home").run());
  }

  private int triesUntilRefused(String storedHash, String address) {
    for (int tries = 0; tries < 100; tries++) {
      try {
        guesses.count(storedHash, address);
      } catch (Refused refused) {
        return tries;
      }
    }
    throw new AssertionError("No try was refused");
  }
}

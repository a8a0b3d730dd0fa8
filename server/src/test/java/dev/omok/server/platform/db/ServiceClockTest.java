package dev.omok.server.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServiceClockTest {
  private static final Duration GRACE = Duration.ofSeconds(15);

  private final ManualClock wall = new ManualClock();

  @Test
  void thePauseAfterARestartCountsFromWhenTheServerAnswers(@TempDir Path folder) {
    Database database = Migrated.sqlite(folder.resolve("omok.db")).open(wall);
    try {
      long stoppedAt = new ServiceClock(database, wall, GRACE).beat().join();
      wall.advance(Duration.ofMinutes(5));
      ServiceClock restarted = new ServiceClock(database, wall, GRACE);
      restarted.beat().join();

      runs(restarted, 20);
      restarted.serverAnswers();
      restarted.beat().join();
      assertThat(restarted.heldForMs()).isEqualTo(GRACE.toMillis());

      runs(restarted, 15 + 2);
      assertThat(restarted.reading()).isEqualTo(stoppedAt + 2000);
    } finally {
      database.close();
    }
  }

  private void runs(ServiceClock clock, int seconds) {
    for (int second = 0; second < seconds; second++) {
      wall.advance(Duration.ofSeconds(1));
      clock.beat().join();
    }
  }
}

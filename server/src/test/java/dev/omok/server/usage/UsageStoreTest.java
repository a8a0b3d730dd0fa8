package dev.omok.server.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.platform.db.Database;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageStoreTest {
  @Test
  void eachDayKeepsItsLastTotalsForAMonth(@TempDir Path folder) throws SQLException {
    ManualClock clock = new ManualClock();
    Migrated schema = Migrated.sqlite(folder.resolve("omok.db"));
    try (Database database = schema.open(clock)) {
      UsageStore store = new UsageStore(database, clock);
      for (int day = 1; day <= 40; day++) {
        clock.advance(Duration.ofDays(1));
        store.lookNow().join();
        schema.execute("insert into players (id, name) values ('p" + day + "', 'Guest')");
        store.lookNow().join();
      }
      schema.execute("update players set name = '' where id = 'p1'");

      List<UsageStore.UsageDay> month = store.lastMonth();

      assertThat(month)
          .extracting(UsageStore.UsageDay::players)
          .hasSize(31)
          .startsWith(10L, 11L)
          .endsWith(39L, 39L);
      assertThat(month).allMatch(day -> day.bytes() > 0 && day.games() == 0);
    }
  }
}

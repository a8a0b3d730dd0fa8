package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.StoreException;
import dev.omok.server.player.Player;
import dev.omok.server.testing.Migrated;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
  @TempDir Path folder;

  @Override
  Migrated emptyDatabase() {
    return Migrated.sqlite(folder.resolve("omok.db"));
  }

  @Test
  void commitsAreFullySyncedToAWriteAheadLog() {
    assertThat(pragma("journal_mode")).isEqualTo("wal");
    assertThat(pragma("synchronous")).as("FULL").isEqualTo("2");
  }

  @Test
  void aFullDiskRefusesTheWriteAndLosesNothing() {
    Player large = new Player("large", "x".repeat(100_000));
    pragma("max_page_count = 1");

    assertThatThrownBy(add(large, "hash")::join)
        .hasCauseInstanceOf(StoreException.class)
        .hasMessageContaining("full");

    pragma("max_page_count = 100000");
    assertThat(add(large, "hash").join()).isEqualTo(large);
    assertThat(events("game")).isEqualTo(START);
  }

  @Test
  void theLogIsCopiedIntoTheDatabaseWhileItIsOpen() {
    add(new Player("large", "x".repeat(1_000_000)), "hash").join();

    await().until(() -> Files.size(folder.resolve("omok.db")) > 1_000_000);
  }

  @Test
  void aNewFileOpensWhateverItsThreadsDoFirst() {
    for (int i = 0; i < 20; i++) {
      try (Database fresh = Migrated.sqlite(folder.resolve(i + ".db")).open(wall)) {
        var read = fresh.scan(sql -> GameLists.listed(sql, Status.PLAYING, 1));
        assertThat(new ServiceClock(fresh, wall, Duration.ZERO).now().join())
            .isEqualTo(wall.millis());
        assertThat(read.join()).isEmpty();
      }
    }
  }

  @Test
  void closingLeavesNothingInTheLogEvenIfAnotherConnectionIsOpen() throws SQLException {
    try (Connection other = schema.source().getConnection();
        Statement statement = other.createStatement()) {
      statement.executeQuery("select 1 from players").close();

      database.close();

      assertThat(folder.resolve("omok.db-wal")).isEmptyFile();
    }
  }

  private String pragma(String text) {
    return database
        .write(sql -> sql.first("pragma " + text, row -> row.getString(1)))
        .join()
        .orElseThrow();
  }
}

package dev.omok.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.omok.server.testing.Migrated;
import java.nio.file.Files;
import java.nio.file.Path;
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

    assertThatThrownBy(players.create(large, "hash")::join)
        .hasCauseInstanceOf(StoreException.class)
        .hasMessageContaining("full");

    pragma("max_page_count = 100000");
    assertThat(players.create(large, "hash").join()).isEqualTo(large);
    assertThat(events("game")).isEqualTo(START);
  }

  @Test
  void theLogIsCopiedIntoTheDatabaseWhileItIsOpen() {
    players.create(new Player("large", "x".repeat(1_000_000)), "hash").join();

    await().until(() -> Files.size(folder.resolve("omok.db")) > 1_000_000);
  }

  private String pragma(String text) {
    return database
        .write(sql -> sql.first("pragma " + text, row -> row.getString(1)))
        .join()
        .orElseThrow();
  }
}

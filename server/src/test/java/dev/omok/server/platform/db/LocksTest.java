package dev.omok.server.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Postgres;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Locks by key, between two nodes. */
class LocksTest {
  private final ManualClock wall = new ManualClock();

  @Test
  void aWriteWaitsForAnotherNodesOnlyIfTheyShareAKey() throws Exception {
    try (Postgres postgres = new Postgres()) {
      Migrated schema = Migrated.postgres(postgres.newDatabase());
      try (Database one = schema.open(wall);
          Database other = schema.open(wall)) {
        CompletableFuture<Boolean> holding = new CompletableFuture<>();
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        var held = one.write(List.of("b", "a"), sql -> holding.complete(true) && release.join());
        holding.join();

        assertThat(other.write(List.of("c"), sql -> "free").join()).isEqualTo("free");
        var waiting = other.write(List.of("a", "b"), sql -> release.isDone());
        await()
            .until(
                () ->
                    !one.read(sql -> sql.texts("select pid from pg_locks where not granted"))
                        .join()
                        .isEmpty());
        release.complete(true);

        assertThat(held.join()).isTrue();
        assertThat(waiting.join()).isTrue();
      }
    }
  }
}

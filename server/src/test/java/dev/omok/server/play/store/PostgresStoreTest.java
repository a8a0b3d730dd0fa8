package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.play.GamePart;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Postgres;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends StoreContract {
  private static Postgres postgres;

  @AfterAll
  static void stopPostgres() throws IOException {
    if (postgres != null) {
      postgres.close();
    }
  }

  @Override
  Migrated emptyDatabase() throws IOException, SQLException {
    if (postgres == null) {
      postgres = new Postgres();
    }
    return Migrated.postgres(postgres.newDatabase());
  }

  @Test
  void anotherNodeHearsOfEveryGameOfALargeCommit() throws InterruptedException {
    Set<Signal> heard = ConcurrentHashMap.newKeySet();
    CountDownLatch listening = new CountDownLatch(1);
    List<Signal> signals =
        IntStream.range(0, 1000).mapToObj(i -> GamePart.EVENTS.of("game" + i, i)).toList();
    try (Database other = schema.open(wall)) {
      other.listen(heard::add, listening::countDown);
      listening.await();

      database
          .write(
              sql -> {
                signals.forEach(sql::signal);
                return true;
              })
          .join();

      await().untilAsserted(() -> assertThat(heard).hasSameElementsAs(signals));
    }
  }

  @Test
  void thePeopleOnANodeThatDiesAreNoLongerPresent() {
    Attendance there = new Attendance(Set.of("black", "white"), Set.of("white"), 2);
    try (Database other = schema.open(wall)) {
      PresenceStore dying = new PresenceStore(other, wall);
      dying.heartbeat().join();
      dying.announce("game", there);
      dying.flush().join();
      assertThat(games.update("game", Set.of(GamePart.PRESENCE), 0, 0).join().elsewhere())
          .contains(there);

      wall.advance(PresenceStore.NODE_TIMEOUT.plusSeconds(1));

      assertThat(new PresenceStore(database, wall).heartbeat().join().changed())
          .containsExactly("game");
      assertThat(games.update("game", Set.of(GamePart.PRESENCE), 0, 0).join().elsewhere())
          .contains(Attendance.NOBODY);
      assertThat(dying.heartbeat().join().forgotten()).isTrue();
    }
  }
}

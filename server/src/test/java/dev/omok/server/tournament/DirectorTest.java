package dev.omok.server.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.db.Database;
import dev.omok.server.db.ServiceClock;
import dev.omok.server.http.JsonBody;
import dev.omok.server.player.Player;
import dev.omok.server.player.Secrets;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the clock does to a tournament. */
class DirectorTest {
  private final ManualClock wall = new ManualClock();
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private Database database;
  private TournamentStore store;
  private Scorekeeper scores;
  private Roster roster;
  private Director director;

  @BeforeEach
  void planATournamentForAnHourFromNow(@TempDir Path folder) {
    database = Migrated.sqlite(folder.resolve("omok.db")).open(wall);
    store = new TournamentStore(database, wall);
    scores = new Scorekeeper(database);
    roster = new Roster(database, new Secrets());
    director =
        new Director(
            database,
            store,
            scores,
            null,
            new Secrets(),
            new ServiceClock(database, wall, Duration.ZERO),
            wall,
            workers);
    String plan =
        """
        {"name": "Cup", "overTheBoard": true, "automatic": true, "pauseSeconds": 60, "startsAt": "%s"}"""
            .formatted(wall.instant().plusSeconds(3600));
    store
        .create(
            JsonBody.read(JsonBody.parse(plan.getBytes(UTF_8)), NewTournamentRequest.class)
                .open("cup", Player.computerId(1), wall.millis()))
        .join();
  }

  @AfterEach
  void close() {
    database.close();
    workers.shutdown();
  }

  @Test
  void itStartsAtItsTimeAndARoundFollowsAfterThePauseWithWhoeverCameMeanwhile() {
    List.of("Ann", "Bo", "Cy").forEach(name -> roster.add("cup", name).join());
    assertThat(after(3599).tournament().round()).isZero();
    assertThat(after(1).tournament().round()).isEqualTo(1);

    scores.set("cup", 1, 1, Outcome.DRAW).join();
    assertThat(after(0).draft()).anyMatch(fixture -> fixture.pairing().isBye());
    roster.add("cup", "Di").join();
    assertThat(after(59).draft()).hasSize(2).noneMatch(fixture -> fixture.pairing().isBye());

    assertThat(after(1).tournament().round()).isEqualTo(2);
    assertThat(store.due().join()).isEmpty();
  }

  @Test
  void withOnePlayerAtItsTimeItEnds() {
    roster.add("cup", "Ann").join();

    assertThat(after(3600).tournament().ending()).isEqualTo(Tournament.Ending.TOO_FEW_PLAYERS);
  }

  @Test
  void manyStartsAtOnceMakeOneRound() {
    List.of("Ann", "Bo").forEach(name -> roster.add("cup", name).join());

    Stream.generate(() -> director.start("cup", 1))
        .limit(10)
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(after(7200).fixtures()).hasSize(1);
  }

  private Ledger after(int seconds) {
    wall.advance(Duration.ofSeconds(seconds));
    director.look().join();
    return store.ledger("cup").join();
  }
}

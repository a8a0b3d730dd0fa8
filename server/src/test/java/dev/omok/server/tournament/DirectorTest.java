package dev.omok.server.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.http.Json;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import dev.omok.server.tournament.Tournament.Obstacle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the clock does to a tournament. */
class DirectorTest {
  private final ManualClock wall = new ManualClock();
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final Caller organiser =
      new Caller(new Player(Player.computerId(1), "Host"), "", Set.of(), 0, null);
  private Database database;
  private TournamentStore store;
  private Scorekeeper scores;
  private Planner planner;
  private Roster roster;
  private Director director;

  @BeforeEach
  void planATournamentForAnHourFromNow(@TempDir Path folder) {
    database = Migrated.sqlite(folder.resolve("omok.db")).open(wall);
    PlayerWrites writes = new PlayerWrites(database, wall);
    store = new TournamentStore(database, wall);
    scores = new Scorekeeper(database, writes);
    planner = new Planner(writes, wall);
    roster = new Roster(writes, new Secrets(), wall);
    director =
        new Director(
            database,
            store,
            scores,
            new RoundStarter(null, new Secrets(), wall),
            new ServiceClock(database, wall, Duration.ZERO),
            wall,
            workers);
    String plan = "{'name': 'Cup', 'overTheBoard': true, 'automatic': true, 'pauseSeconds': 60}";
    planner.create(
        "cup",
        organiser.id(),
        Json.read(json(plan), PlanRequest.class).plan("cup"),
        wall.millis() + 3_600_000);
  }

  @AfterEach
  void close() {
    database.close();
    workers.shutdown();
  }

  @Test
  void itStartsAtItsTimeAndARoundFollowsAfterThePauseWithWhoeverCameMeanwhile() {
    add("Ann", "Bo", "Cy");
    assertThat(after(3599).tournament().round()).isZero();
    assertThat(after(1).tournament().round()).isEqualTo(1);

    scores.set("cup", 1, 1, PairingResult.DRAW);
    assertThat(after(0).draft()).anyMatch(fixture -> fixture.pairing().isBye());
    add("Di");
    assertThat(after(59).draft()).hasSize(2).noneMatch(fixture -> fixture.pairing().isBye());

    assertThat(after(1).tournament().round()).isEqualTo(2);
    assertThat(store.due().join()).isEmpty();
  }

  @Test
  void withOnePlayerAtItsTimeItWaitsAndStartsAfterThePauseOnceThereAreTwo() {
    add("Ann");
    assertThat(after(3600).tournament().waiting()).isEqualTo(Obstacle.TOO_FEW_PLAYERS);
    assertThat(after(86_400).tournament().ending()).isNull();
    assertThat(store.due().join()).isEmpty();

    add("Bo");

    assertThat(after(0).tournament().waiting()).isNull();
    assertThat(after(59).tournament().round()).isZero();
    assertThat(after(1).tournament().round()).isEqualTo(1);
  }

  @Test
  void atRealBoardsTheTimeStartsNothingUnlessRoundsAreAutomatic() {
    add("Ann", "Bo");
    change("{'automatic': false}");

    assertThat(after(7200).tournament().round()).isZero();
    assertThat(store.due().join()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"swiss", "round-robin"})
  void aWithdrawalInAPauseEndsNothing(String system) {
    change("{'system': '" + system + "'}");
    add("Ann", "Bo", "Cy");
    String idle = after(3600).fixtures().get(1).pairing().first();
    scores.set("cup", 1, 1, PairingResult.DRAW);
    after(0);

    roster.remove("cup", organiser.id(), idle);

    assertThat(after(3600).tournament())
        .matches(cup -> cup.ending() == null && cup.waiting() != null && cup.round() == 1);
    roster.readmit("cup", organiser.id(), idle);
    after(0);
    assertThat(after(60).tournament().round()).isEqualTo(2);
  }

  @Test
  void clearingAResultInThePauseStopsTheCountdown() {
    add("Ann", "Bo", "Cy");
    after(3600);
    scores.set("cup", 1, 1, PairingResult.DRAW);
    after(0);

    scores.set("cup", 1, 1, null);
    assertThat(after(600).draft()).isEmpty();
    scores.set("cup", 1, 1, PairingResult.FIRST);

    assertThat(after(0).tournament().round()).isEqualTo(1);
    assertThat(after(60).tournament().round()).isEqualTo(2);
  }

  @Test
  void aReopenedTournamentWaitsForTheWordAndEndsWhenItsRoundsAreCut() {
    add("Ann", "Bo", "Cy");
    after(3600);
    scores.set("cup", 1, 1, PairingResult.DRAW);
    director.stop("cup").join();

    planner.reopen("cup", organiser.id());
    after(0);

    assertThat(after(3600).draft()).hasSize(2);
    change("{'rounds': 1}");
    assertThat(after(0).tournament().ending()).isEqualTo(Tournament.EndCause.COMPLETE);
  }

  @Test
  void manyStartsAtOnceMakeOneRound() {
    add("Ann", "Bo");

    Stream.generate(() -> director.start("cup", 1))
        .limit(10)
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(after(7200).fixtures()).hasSize(1);
  }

  private void add(String... names) {
    Stream.of(names).forEach(name -> roster.add("cup", organiser, name, null));
  }

  private void change(String fields) {
    planner.change("cup", organiser, json(fields));
  }

  private static JsonNode json(String text) {
    return Json.parse(text.replace('\'', '"').getBytes(UTF_8));
  }

  private Ledger after(int seconds) {
    wall.advance(Duration.ofSeconds(seconds));
    director.look().join();
    return store.ledger("cup").join();
  }
}

package dev.omok.server.play.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Refusal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Result.Reason;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.api.NewGame;
import dev.omok.server.player.Player;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomsTest {
  private static final String ID = "theGame1";
  private static final Duration MINUTES_3 = Duration.ofMinutes(3);

  private final ManualClock wall = new ManualClock();
  private Migrated schema;
  private Node node;

  @BeforeEach
  void startAGameWithTheClocksRunning(@TempDir Path folder) {
    schema = Migrated.sqlite(folder.resolve("omok.db"));
    node = new Node(schema, wall);
    node.start(ID, "black", "white", new TimeControl.Fischer(180, 0));
    node.act(ID, "black", move(1));
    node.act(ID, "white", move(2));
  }

  @AfterEach
  void stop() {
    node.close();
  }

  private static Action move(int ply) {
    return new Action.Move(ply, new Point(ply, 1), Integer.MAX_VALUE, 0);
  }

  private void restartAfter(Duration downtime) {
    node.close();
    wall.advance(downtime);
    node = new Node(schema, wall);
  }

  @Test
  void anIdleGameLeavesMemoryAndItsFlagStillFallsOnTimeAndOnce() {
    long start = node.clock.reading();
    node.runs(Rooms.KEEP_IDLE);
    assertThat(node.rooms.count(Status.PLAYING)).isZero();
    node.runs(MINUTES_3.minus(Rooms.KEEP_IDLE));
    assertThat(node.stored(ID)).hasSize(4);

    node.runs(Duration.ofMillis(500));
    await().until(() -> node.stored(ID).size() > 4);
    node.runs(Duration.ofSeconds(10));

    assertThat(node.stored(ID))
        .hasSize(5)
        .endsWith(new Event.Ended(start + 180_500, new Result(Color.WHITE, Reason.TIMEOUT)));
    assertThat(node.rooms.count(Status.OVER)).isZero();
  }

  @Test
  void aFlagThatIsSetAndFallsWithinOneSpanOfTheDueRoomsIsOnTime() {
    long start = node.clock.reading();
    node.connect(ID, "white");
    node.runs(Duration.ofSeconds(1));
    node.runs(Duration.ofSeconds(178));
    node.act(ID, "black", move(3));
    node.runs(Duration.ofMillis(100));

    node.act(ID, "white", move(4));
    node.runs(Duration.ofMillis(100));
    node.runs(Duration.ofMillis(1400));

    await().until(() -> node.stored(ID).size() > 6);
    assertThat(node.stored(ID))
        .endsWith(new Event.Ended(start + 180_600, new Result(Color.WHITE, Reason.TIMEOUT)));
  }

  @Test
  void aRoomThatIsLoadedWithinASpanOfTheDueRoomsGetsTheNextTick() {
    node.runs(Duration.ofMillis(100));
    node.start("computer", Player.computerId(1), "white", TimeControl.NONE);

    node.runs(Duration.ofMillis(100));

    await().until(() -> node.stored("computer").size() == 3);
  }

  @Test
  void timeWithNoServerIsChargedToNobody() {
    node.runs(Duration.ofSeconds(10));

    restartAfter(Duration.ofHours(5));
    node.runs(Duration.ofSeconds(2));

    assertThat(node.game(ID).remainingMs(Color.BLACK, node.clock.reading())).isEqualTo(168_000);
  }

  @Test
  void whileTheDatabaseIsDownAMoveIsRefusedUnheardAndAfterwardsItIsPlayed() throws SQLException {
    List<String> heard = node.connect(ID, "white");
    schema.execute("alter table events rename to events_away");

    assertThatThrownBy(() -> node.act(ID, "black", move(3)))
        .satisfies(
            failure -> assertThat(Refused.of(failure).code()).isEqualTo("store-unavailable"));
    assertThat(heard).hasSize(1);

    wall.advance(Duration.ofMinutes(20));
    schema.execute("alter table events_away rename to events");
    assertThat(node.act(ID, "black", move(3))).isInstanceOf(Decision.Accepted.class);
    assertThat(heard.get(1)).contains("\"ply\":3", "\"blackMs\":180000");
  }

  @Test
  void aMoveThatLosesARaceIsDecidedAgainAndTheWinnerIsTold() {
    List<String> heard = node.connect(ID, "white");
    try (Node other = new Node(schema, wall)) {
      other.act(ID, "black", new Action.Move(3, new Point(9, 9), Integer.MAX_VALUE, 0));
    }

    Decision late = node.act(ID, "black", move(3));

    assertThat(late).isEqualTo(Refusal.NOT_YOUR_TURN.refused());
    assertThat(heard.get(1)).contains("\"row\":9,\"col\":9");
  }

  @Test
  void anOpponentWhoIsGoneCanBeClaimedAgainstButOneWhoIsConnectedCannot() {
    Action claim = new Action.Claim(OptionalLong.of(0));
    node.connect(ID, "white");
    node.runs(Duration.ofSeconds(59));
    assertThat(node.act(ID, "white", claim)).isEqualTo(Refusal.CANNOT_CLAIM.refused());
    node.act(ID, "black", move(3));
    node.runs(Duration.ofSeconds(60));
    assertThat(node.act(ID, "black", claim)).isEqualTo(Refusal.CANNOT_CLAIM.refused());
    node.act(ID, "white", move(4));
    node.runs(Duration.ofSeconds(60));

    node.act(ID, "white", claim);

    assertThat(node.game(ID).result()).contains(new Result(Color.WHITE, Reason.ABANDONED));
  }

  @Test
  void aSocketThatStopsAnsweringCountsAsGoneUntilItAnswersAgain() {
    List<String> heard = node.connect(ID, "white");
    Room room = node.rooms.visit(ID).room().join();
    Listener black = new Listener(bytes -> {});
    room.greet(black, new Player("black", "black")).join();

    room.setSilent(black, true);
    room.look().join();
    assertThat(heard).last().asString().contains("\"black\":false", "\"claimInMs\":60000");

    room.setSilent(black, false);
    room.look().join();
    assertThat(heard).last().asString().contains("\"black\":true", "\"claimInMs\":null");
  }

  @Test
  void aRematchOfferGoesWithItsMakersLastSocket() {
    Room room = node.rooms.visit(ID).room().join();
    List<Listener> tabs = List.of(new Listener(bytes -> {}), new Listener(bytes -> {}));
    tabs.forEach(tab -> room.greet(tab, new Player("black", "black")).join());
    node.act(ID, "black", new Action.Resign());
    node.act(ID, "black", new Action.Offer(Proposal.REMATCH));

    room.leave(tabs.get(0));
    assertThat(node.game(ID).offeredBy(Proposal.REMATCH)).contains(Color.BLACK);

    room.leave(tabs.get(1));
    assertThat(node.game(ID).offeredBy(Proposal.REMATCH)).isEmpty();
  }

  @Test
  void aRematchOfferInASlowGameWaitsForAnOpponentWhoComesLater() {
    node.start("slowGame", "black", "white", new TimeControl.Days(1));
    Room room = node.rooms.visit("slowGame").room().join();
    Listener tab = new Listener(bytes -> {});
    room.greet(tab, new Player("black", "black")).join();
    node.act("slowGame", "black", new Action.Resign());
    node.act("slowGame", "black", new Action.Offer(Proposal.REMATCH));

    room.leave(tab);

    assertThat(node.game("slowGame").offeredBy(Proposal.REMATCH)).contains(Color.BLACK);
  }

  @Test
  void eachOfTheFirstWatchersIsAnnouncedAndACrowdOnlyAsItGrowsByATwentieth() {
    List<String> heard = node.connect(ID, "white");

    for (int watcher = 1; watcher <= 20; watcher++) {
      node.connect(ID, "watcher" + watcher);
      assertThat(heard.get(watcher)).contains("\"watchers\":" + watcher + ",");
    }
    for (int watcher = 21; watcher <= 1000; watcher++) {
      node.connect(ID, "watcher" + watcher);
    }

    assertThat(heard).hasSizeLessThan(100).last().asString().containsPattern("\"watchers\":9[5-9]");
  }

  @Test
  void theComputerResumesAfterARestartWithNobodyLooking() {
    node.start("computer", Player.computerId(1), "white", TimeControl.NONE);

    restartAfter(Duration.ofMinutes(1));
    node.runs(Duration.ofMillis(100));

    await().until(() -> node.stored("computer").size() == 3);
    assertThat(node.game("computer").turn()).contains(Color.WHITE);
  }

  @Test
  void aPongIsNeverOlderThanWhatItsSocketHasBeenTold() {
    List<String> heard = new CopyOnWriteArrayList<>();
    Listener[] pinging = new Listener[1];
    pinging[0] =
        new Listener(
            bytes -> {
              heard.add(new String(bytes, UTF_8));
              if (heard.get(heard.size() - 1).contains("\"type\":\"move\"")) {
                pinging[0].pong();
              }
            });
    node.rooms.in(ID, room -> room.greet(pinging[0], null)).join();

    node.act(ID, "black", move(3));

    assertThat(heard.get(1)).contains("\"version\":5");
    assertThat(heard.get(2)).isEqualTo("{\"type\":\"pong\",\"version\":5}");
  }

  @Test
  void theMoveThatEndsAGameSaysThatNobodyIsOnMove() {
    for (int col = 2; col <= 4; col++) {
      node.act(ID, "black", new Action.Move(2 * col - 1, new Point(1, col), Integer.MAX_VALUE, 0));
      node.act(ID, "white", new Action.Move(2 * col, new Point(2, col), Integer.MAX_VALUE, 0));
    }
    List<String> heard = node.connect(ID, "white");

    node.act(ID, "black", new Action.Move(9, new Point(1, 5), Integer.MAX_VALUE, 0));

    assertThat(heard.get(1))
        .contains(
            "\"type\":\"move\"",
            "\"version\":11",
            "\"turn\":null",
            "\"stone\":null",
            "\"running\":null")
        .doesNotContain("resign");
    assertThat(heard.get(2)).contains("\"type\":\"end\"", "\"version\":12");
  }

  @Test
  void aGameThatNobodyJoinsExpires() {
    NewGame challenge =
        Json.read(
            Json.parse("{\"listed\":true,\"clock\":{\"initialSeconds\":60}}".getBytes(UTF_8)),
            NewGame.class);
    node.store
        .create(
            "unwanted",
            true,
            challenge.open(
                new Player("host", "Host"),
                true,
                node.clock.reading() - Duration.ofMinutes(30).toMillis()))
        .join();

    node.runs(Duration.ofMillis(100));

    assertThat(node.game("unwanted").result()).contains(new Result(null, Reason.EXPIRED));
  }
}

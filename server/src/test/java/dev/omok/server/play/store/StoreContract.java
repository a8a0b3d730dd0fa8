package dev.omok.server.play.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Names;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.StoreException;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.chat.ChatLine;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.SessionStore;
import dev.omok.server.player.Standing;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the store must do on every database. */
public abstract class StoreContract {
  static final Settings SETTINGS =
      new Settings(Rule.RENJU, 15, Opening.SWAP2, new TimeControl.Fischer(60, 2));
  static final List<Event> START = Game.between("black", "white", SETTINGS, Terms.CASUAL, 1000);
  static final Game STARTED = Game.replay(START);
  static final Player BLACK = new Player("black", "흑 😀");

  final ManualClock wall = new ManualClock();
  Migrated schema;
  Database database;
  GameStore games;

  abstract Migrated emptyDatabase() throws Exception;

  @BeforeEach
  void open() throws Exception {
    schema = emptyDatabase();
    database = schema.open(wall);
    games = new GameStore(database, wall, List.of());
    add(BLACK, "black's hash").join();
    add(new Player("white", "White"), "white's hash").join();
    games.create("game", true, START).join();
  }

  @AfterEach
  void close() {
    if (database != null) {
      database.close();
    }
  }

  CompletableFuture<Boolean> append(GameStore store, String id, Event event) {
    return store.append(id, STARTED, List.of(event), STARTED.after(event));
  }

  /** Adds a guest. A token that is stored already breaks a constraint. */
  public CompletableFuture<Player> add(Player player, String token) {
    return database.write(
        sql ->
            new SessionStore(database, wall)
                .welcome(sql, player, new SessionStore.NewSession(token, "", null)));
  }

  Optional<Player> stored(String id) {
    return database
        .read(
            sql ->
                Optional.ofNullable(PlayerStore.standings(sql, Stream.of(id)).get(id))
                    .map(Standing::player))
        .join();
  }

  static Event move(int col) {
    return new Event.Moved(2000, new Point(1, col), 0);
  }

  List<Event> events(String id) {
    return games.load(id).join().orElseThrow().update().events();
  }

  @Test
  void theNamesAreKeptWhenAGameEndsAndNotAgain() throws Exception {
    GameRecords records = new GameRecords(database);
    games.create("theGame1", true, START).join();
    schema.execute("update players set name = 'Now' where id = 'white'");
    assertThat(records.record("theGame1").join().names()).isEqualTo(new Names("흑 😀", "Now"));

    Event end = new Event.Ended(2000, new Result(Color.WHITE, Result.Reason.RESIGNATION));
    append(games, "theGame1", end).join();
    schema.execute("update players set name = 'Later'");
    Game over = STARTED.after(end);
    Event mute = new Event.Muted(3000, Color.BLACK, true);
    games.append("theGame1", over, List.of(mute), over.after(mute)).join();

    GameRecord record = records.record("theGame1").join();
    assertThat(record.names()).isEqualTo(new Names("흑 😀", "Now"));
    assertThat(record.info().date()).isEqualTo(wall.instant().toString().substring(0, 10));
  }

  @Test
  void aFeatureHearsOnceOfEachEndedGameThatConcernsIt() {
    Endings all = new Endings("all", game -> true);
    Endings rated = new Endings("rated", game -> game.terms().rated());
    Event end = new Event.Ended(2000, new Result(Color.WHITE, Result.Reason.RESIGNATION));

    append(new GameStore(database, wall, List.of(all, rated)), "game", end).join();

    assertThat(database.read(rated::areWaiting).join()).isFalse();
    assertThat(database.write(sql -> all.take(sql, 10)).join())
        .map(EndedGame::gameId)
        .containsExactly("game");
    assertThat(database.read(all::areWaiting).join()).isFalse();
  }

  /** A whole game. This fails when a new kind of event is missing from it. */
  public static List<Event> everyKindOfEvent() {
    List<Event> events =
        List.of(
            new Event.Arrived(500, "white"),
            move(1),
            move(2),
            new Event.Moved(2500, new Point(3, 3), 120),
            new Event.Chose(3000, Color.WHITE, Choice.BLACK),
            move(4),
            new Event.Offered(4000, Color.WHITE, Proposal.TAKEBACK),
            new Event.TookBack(5000, 3),
            new Event.Declared(5100, Color.WHITE, 2),
            new Event.OfferedFifths(5200, Color.BLACK, List.of(new Point(7, 7), new Point(7, 9))),
            new Event.Passed(5300, 40),
            new Event.Offered(6000, Color.BLACK, Proposal.DRAW),
            new Event.Declined(7000, Color.WHITE, Proposal.DRAW),
            new Event.Muted(8000, Color.BLACK, true),
            new Event.TookDaysOff(8500, Color.BLACK, 8600),
            new Event.Ended(9000, new Result(Color.WHITE, Result.Reason.TIMEOUT)),
            new Event.Rematched(9500));
    List<Event> all = Stream.concat(START.stream(), events.stream()).toList();
    assertThat(all.stream().map(Object::getClass).distinct())
        .hasSameSizeAs(Event.class.getPermittedSubclasses());
    return all;
  }

  @Test
  void everyKindOfEventReadsBackAsItWasWritten() {
    List<Event> all = everyKindOfEvent();
    List<Event> events = all.subList(START.size(), all.size());

    games.append("game", STARTED, events, Game.replay(all)).join();

    assertThat(events("game")).isEqualTo(all);
    GameSummary summary = new GameLists(database).of("black", 10, 0).join().get(0);
    assertThat(summary.players().white().player()).isEqualTo(BLACK);
    assertThat(summary.result())
        .contains(new GameSummary.ResultSummary(Optional.of(Color.WHITE), Result.Reason.TIMEOUT));

    assertThat(
            new Settings(summary.rule(), summary.size(), summary.opening(), summary.timeControl()))
        .isEqualTo(SETTINGS);
  }

  @Test
  void ofManyMovesForOneTurnExactlyOneIsStored() {
    List<CompletableFuture<Boolean>> race =
        IntStream.rangeClosed(1, 15).mapToObj(col -> append(games, "game", move(col))).toList();

    List<Boolean> won = race.stream().map(CompletableFuture::join).toList();

    assertThat(won).containsOnlyOnce(true);
    assertThat(events("game")).hasSize(3).endsWith(move(won.indexOf(true) + 1));
  }

  @Test
  void aWriteThatFailsDoesNotTakeOthersInItsCommitWithIt() throws InterruptedException {
    CountDownLatch queued = new CountDownLatch(1);
    CountDownLatch held = new CountDownLatch(1);
    var hold =
        database.write(
            sql -> {
              held.countDown();
              return await().until(queued::getCount, count -> count == 0);
            });
    held.await();
    var duplicate = add(new Player("fourth", "Fourth"), "black's hash");
    var moved = append(games, "game", move(1));
    var created = add(new Player("third", "Third"), "third's hash");
    queued.countDown();

    assertThatThrownBy(duplicate::join).hasCauseInstanceOf(StoreException.class);
    assertThat(CompletableFuture.allOf(hold, moved, created))
        .succeedsWithin(Duration.ofSeconds(10));
    assertThat(stored("third")).isPresent();
    assertThat(stored("fourth")).isEmpty();
  }

  @Test
  void aBrokenConstraintOrARefusalIsItsCallersErrorAndNoOutage() {
    var duplicate = add(new Player("fourth", "Fourth"), "black's hash");
    var refused =
        database.write(
            sql -> {
              sql.update("update players set name = 'changed'");
              throw Refused.invalid("No.");
            });

    assertThatThrownBy(duplicate::join)
        .satisfies(failure -> assertThat(Refused.of(failure).code()).isEqualTo("conflict"));
    assertThatThrownBy(refused::join).hasCauseInstanceOf(Refused.class);
    assertThat(stored("black")).contains(BLACK);
    assertThat(database.isHealthy()).isTrue();
  }

  @Test
  void aGameIsStillReadWhileEveryListIsStuck() {
    CompletableFuture<Boolean> release = new CompletableFuture<>();
    var stuck = Stream.generate(() -> database.scan(sql -> release.join())).limit(20).toList();

    assertThat(events("game")).isEqualTo(START);

    release.complete(true);
    stuck.forEach(CompletableFuture::join);
  }

  @Test
  void whenTheDatabaseFailsNothingHalfHappensAndHealthFollows() throws SQLException {
    schema.execute("alter table events rename to events_away");

    assertThatThrownBy(append(games, "game", move(1))::join)
        .hasCauseInstanceOf(StoreException.class);
    assertThat(database.isHealthy()).isFalse();

    schema.execute("alter table events_away rename to events");
    wall.advance(Duration.ofSeconds(2));
    assertThat(append(games, "game", move(2)).join()).isTrue();
    assertThat(events("game")).hasSize(3).endsWith(move(2));
    assertThat(database.isHealthy()).isTrue();
  }

  @Test
  void eachChatRoomKeepsItsOwnHistory() {
    new ChatStore(database, wall).say("game", Chat.PLAYERS, BLACK, "hello", null).join();
    IntStream.range(0, ChatLine.HISTORY + 5)
        .forEach(
            i ->
                new ChatStore(database, wall)
                    .say("game", Chat.WATCHERS, BLACK, "line " + i, null)
                    .join());

    List<ChatLine> chat = games.update("game", Set.of(GamePart.CHAT), 0, 0).join().chat();

    assertThat(chat)
        .hasSize(ChatLine.HISTORY + 1)
        .startsWith(new ChatLine(1, Chat.PLAYERS, BLACK, "hello", null));
    assertThat(chat.get(1).text()).isEqualTo("line 5");
  }

  @Test
  void aRoomStoresOnlyItsLatestLinesAndCannotPushOutTheOthers() {
    new ChatStore(database, wall).say("game", Chat.PLAYERS, BLACK, "hello", null).join();
    IntStream.range(0, ChatLine.KEPT + 5)
        .mapToObj(
            i -> new ChatStore(database, wall).say("game", Chat.WATCHERS, BLACK, "line " + i, null))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(
            database
                .read(sql -> sql.list("select line from chat order by id", row -> row.getString(1)))
                .join())
        .hasSize(ChatLine.KEPT + 1)
        .startsWith("hello", "line 5");
  }

  @Test
  void anIdleUntimedGameLeavesTheLobbyUntilItIsPlayedAgain() {
    List<Event> start =
        Game.between(
            "black",
            "white",
            new Settings(Rule.STANDARD, 15, Opening.FREE, TimeControl.NONE),
            Terms.CASUAL,
            0);
    games.create("untimed", true, start).join();
    Supplier<List<String>> toWatch =
        () -> {
          games.restIdleGames().join();
          return database.scan(sql -> GameLists.listed(sql, Status.PLAYING, 10)).join().stream()
              .map(GameSummary::id)
              .toList();
        };

    wall.advance(GameStore.IDLE_AFTER);
    assertThat(toWatch.get()).containsExactly("game", "untimed");
    wall.advance(Duration.ofMillis(1));
    assertThat(toWatch.get()).containsExactly("game");

    Game idle = Game.replay(start);
    games.append("untimed", idle, List.of(move(1)), idle.after(move(1))).join();
    assertThat(toWatch.get()).containsExactly("game", "untimed");
  }

  @Test
  void aPlayersPagesRunFromOpenGamesToTheOldestFinishedOneInEitherColour() {
    Event end = new Event.Ended(2000, new Result(null, Result.Reason.ABORTED));
    for (int i = 1; i <= 5; i++) {
      List<Event> start =
          i % 2 == 0 ? START : Game.between("white", "black", SETTINGS, Terms.CASUAL, 1000);
      Game game = Game.replay(start);
      wall.advance(Duration.ofSeconds(1));
      games.create("over" + i, false, start).join();
      games.append("over" + i, game, List.of(end), game.after(end)).join();
    }

    assertThat(
            Stream.of(0, 2, 4, 6)
                .flatMap(offset -> new GameLists(database).of("black", 2, offset).join().stream()))
        .map(GameSummary::id)
        .containsExactly("game", "over5", "over4", "over3", "over2", "over1");
  }

  @Test
  void chatPastItsAgeIsErasedAndItsIdsAreNotUsedAgain() {
    ChatStore chat = new ChatStore(database, wall);
    chat.say("game", Chat.PLAYERS, BLACK, "old", null).join();
    wall.advance(Duration.ofDays(2));
    chat.say("game", Chat.PLAYERS, BLACK, "new", null).join();

    chat.eraseOlderThan(Duration.ofDays(1)).join();
    assertThat(database.read(sql -> sql.texts("select line from chat order by id")).join())
        .containsExactly("", "new");

    wall.advance(Duration.ofDays(2));
    chat.eraseOlderThan(Duration.ofDays(1)).join();
    assertThat(games.load("game").join().orElseThrow().update().chat()).isEmpty();
    assertThat(chat.say("game", Chat.PLAYERS, BLACK, "later", null).join()).isEqualTo(3);
  }

  @Test
  void aGameIsFoundByItsDeadline() {
    long deadline = STARTED.deadline().orElseThrow();

    assertThat(games.wakingBy(deadline - 1, 10).join()).isEmpty();
    assertThat(games.wakingBy(deadline, 10).join()).containsExactly("game");
  }

  @Test
  void aTransferCodeExpires() {
    SessionStore sessions = new SessionStore(database, wall);
    sessions
        .offerTransfer(
            new Caller(BLACK, Secrets.hash("black's hash"), Set.of(), 0, null),
            "code",
            Duration.ofMinutes(10))
        .join();

    wall.advance(Duration.ofMinutes(10));

    assertThat(sessions.redeemTransfer("code", new SessionStore.NewSession("new", "", null)).join())
        .isEmpty();
  }

  @Test
  void theServiceClockRunsWithItsBeatsAndStandsStillBetweenServers() {
    ServiceClock clock = new ServiceClock(database, wall, Duration.ZERO);
    long start = clock.now().join();
    wall.advance(Duration.ofMillis(1500));
    assertThat(clock.beat().join()).isEqualTo(start + 1500);

    wall.advance(Duration.ofHours(1));
    assertThat(clock.reading()).isEqualTo(start + 1500);
    assertThat(clock.now().join()).isEqualTo(start + 1500);

    wall.advance(Duration.ofMillis(1200));
    assertThat(new ServiceClock(database, wall, Duration.ZERO).now().join())
        .isEqualTo(start + 1500);
  }

  @Test
  void afterARestartEveryNodesClockWaitsForThePlayersAndThenRuns() {
    long start = new ServiceClock(database, wall, Duration.ZERO).now().join();
    wall.advance(Duration.ofHours(1));

    ServiceClock first = new ServiceClock(database, wall, Duration.ofSeconds(3));
    first.serverAnswers();
    assertThat(first.now().join()).isEqualTo(start);
    ServiceClock second = new ServiceClock(database, wall, Duration.ofSeconds(3));
    second.serverAnswers();
    second.beat().join();
    wall.advance(Duration.ofSeconds(2));
    assertThat(second.beat().join()).isEqualTo(start);
    assertThat(second.heldForMs()).isEqualTo(1000);

    // An outage during the wait does not use it up.
    wall.advance(Duration.ofMinutes(1));
    assertThat(first.now().join()).isEqualTo(start);
    wall.advance(Duration.ofMillis(1500));
    assertThat(first.now().join()).isEqualTo(start + 500);
    assertThat(second.now().join()).isEqualTo(start + 500);
    assertThat(first.heldForMs()).isZero();
  }

  @Test
  void aLineThatIsSentAgainUnderItsRefIsStoredOnce() {
    ChatStore chat = new ChatStore(database, wall);
    chat.say("game", Chat.PLAYERS, BLACK, "hello", "a").join();

    assertThat(chat.say("game", Chat.PLAYERS, BLACK, "hello", "a").join()).isOne();
    chat.say("game", Chat.PLAYERS, BLACK, "hello", "b").join();
    chat.say("game", Chat.PLAYERS, new Player(Player.computerId(1), ""), "hello", "a").join();

    assertThat(games.update("game", Set.of(GamePart.CHAT), 0, 0).join().chat())
        .extracting(ChatLine::ref)
        .containsExactly("a", "b", "a");
  }
}

package dev.omok.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.feed.Online;
import dev.omok.server.feed.Presences;
import dev.omok.server.lobby.SearchJson.SearchStatus;
import dev.omok.server.platform.db.Database;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.api.ListingOrigins;
import dev.omok.server.play.live.Tables;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.SessionStore;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the passing of time does to searches. */
class SearchesTest {
  private static final Settings BLITZ =
      new Settings(Rule.RENJU, 15, Opening.FREE, new TimeControl.Fischer(180, 2));

  private static final Settings SLOW =
      new Settings(Rule.RENJU, 15, Opening.FREE, new TimeControl.Days(3));

  private final ManualClock wall = new ManualClock();
  private final ListingOrigins origins = new ListingOrigins();
  private Migrated schema;
  private Tables tables;
  private Online online;
  private Searches searches;
  private Arrivals arrivals;
  private SearchTimers timers;
  private LobbyStore lobby;

  @BeforeEach
  void open(@TempDir Path folder) {
    schema = Migrated.sqlite(folder.resolve("omok.db"));
    tables = new Tables(schema, wall);
    Database database = tables.database();
    online = new Online(database, wall);
    SearchStore store = new SearchStore(wall);
    Listings listings = new Listings(online, wall);
    Pairer pairer = new Pairer(store, listings, tables.store(), new Secrets(), wall);
    arrivals = new Arrivals(database, store, tables.playersGames(), tables.clock());
    searches =
        new Searches(
            database,
            new PlayerWrites(database, wall),
            store,
            pairer,
            arrivals,
            tables.clock(),
            new Secrets(),
            wall);
    timers =
        new SearchTimers(database, store, listings, pairer, arrivals, online, tables.clock(), wall);
    lobby = new LobbyStore(database, store, listings, origins, online, tables.clock(), wall);
  }

  @AfterEach
  void close() {
    tables.close();
  }

  @Test
  void aSilentSearcherIsPassedOverUntilTheyAskAgain() {
    Player silent = guest("silent");
    search(silent, null, false);
    pass(11);

    assertThat(search(guest("later"), null, false).status()).isEqualTo(SearchStatus.WAITING);
    assertThat(searches.poll(silent.id()).status()).isEqualTo(SearchStatus.MATCHED);
  }

  @Test
  void aSearchLivesWhileItsPlayerIsOnlineAndLapsesAfterwards() {
    Player patient = guest("patient");
    Runnable leave = Presences.arrive(online, patient);
    search(patient, "one", false);

    pass(130);
    assertThat(lobby.lobby().join().searches()).hasSize(1);
    leave.run();
    pass(11);
    assertThat(lobby.lobby().join().searches()).isEmpty();
    pass(120);
    assertThat(searchOf(patient).status()).isEqualTo(SearchStatus.NONE);
  }

  @Test
  void aPlayerWhoNeverComesCostsTheOtherHalfAMinuteAtMostAndTheSearchGoesOn() {
    Player keen = guest("keen");
    Player absent = guest("absent");
    Presences.arrive(online, keen);
    search(keen, "one", false);
    String game = search(absent, "two", false).gameId();
    tables.connect(game, keen.id());

    pass(24);
    assertThat(tables.game(game).status()).isEqualTo(Status.PLAYING);
    pass(2);

    assertThat(tables.game(game).result()).contains(new Result(null, Result.Reason.ABORTED));
    assertThat(searchOf(absent).status()).isEqualTo(SearchStatus.NONE);
    assertThat(search(guest("next"), "three", false).gameId())
        .isNotNull()
        .isEqualTo(searchOf(keen).gameId());
  }

  @Test
  void aSlowSearchWaitsForDaysWithItsPlayerAwayAndNobodyNeedCome() {
    Player away = guest("away");
    search(away, "one", false, SLOW);
    searches.poll(away.id());
    skip(Duration.ofDays(6));
    assertThat(lobby.lobby().join().searches()).hasSize(1);

    String game = search(guest("later"), "two", false, SLOW).gameId();
    pass(30);

    assertThat(searchOf(away).gameId()).isEqualTo(game);
    assertThat(tables.game(game).status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void aSlowSearchOutlastsALiveGameButNotAWeek() {
    Player player = guest("player");
    search(player, "one", false, SLOW);
    pass(1);
    List<Event> live =
        Game.between(player.id(), "white", BLITZ, Terms.CASUAL, tables.clock().reading());
    tables.store().create("liveGame", false, live).join();
    assertThat(searches.poll(player.id()).status()).isEqualTo(SearchStatus.WAITING);

    skip(Duration.ofDays(7).plusMinutes(3));
    assertThat(searchOf(player).status()).isEqualTo(SearchStatus.NONE);
  }

  @Test
  void aSlowSearchAndALaterListingMeetWithBothPlayersAway() {
    Player searcher = guest("searcher");
    Player host = guest("lister");
    search(searcher, "one", false, SLOW);
    tables.store().create("listed00", true, waiting(host, SLOW)).join();
    skip(Duration.ofMinutes(5));
    assertThat(lobby.lobby().join().challenges())
        .map(Listings.Challenge::away)
        .containsExactly(false);

    timers.tendSlow().join();

    assertThat(searchOf(searcher).gameId()).isEqualTo("listed00");
    assertThat(searchOf(host).status()).isEqualTo(SearchStatus.NONE);
  }

  @Test
  void playersWhoHaveComeMayThinkAsLongAsEver() {
    search(guest("one"), "one", false);
    String game = search(guest("two"), null, false).gameId();
    tables.connect(game, "one");
    searches.poll("two");

    pass(60);

    assertThat(tables.game(game).status()).isEqualTo(Status.PLAYING);
    assertThat(tables.database().read(new SearchStore(wall)::arriving).join()).isEmpty();
  }

  @Test
  void theGapInRatingWidensWithTheWait() throws SQLException {
    Player strong = account("strong", 1900);
    Player weak = account("weak", 1500);
    search(strong, "one", true);
    search(weak, "two", true);

    pass(12);
    assertThat(searchOf(weak).status()).isEqualTo(SearchStatus.WAITING);
    pass(1);
    assertThat(searchOf(weak).gameId()).isNotNull().isEqualTo(searchOf(strong).gameId());
  }

  @Test
  void theNearestRatingComesBeforeTheLongestWait() throws SQLException {
    search(account("low", 1400), "one", true);
    pass(1);
    Player high = account("high", 1630);
    search(high, "two", true);

    assertThat(search(account("middle", 1540), "three", true).gameId())
        .isNotNull()
        .isEqualTo(searchOf(high).gameId());
  }

  @Test
  void aListingWhoseCreatorIsAwaySaysSoAndIsJoinedOnlyOnceTheyAreBack() {
    Player host = guest("lister");
    list(host);
    pass(11);
    Player searcher = guest("searcher");
    Presences.arrive(online, searcher);

    assertThat(search(searcher, "one", false).status()).isEqualTo(SearchStatus.WAITING);
    assertThat(lobby.lobby().join().challenges()).singleElement().returns(true, c -> c.away());
    Presences.arrive(online, host);
    pass(1);
    assertThat(searchOf(searcher).gameId()).isEqualTo("listed00");
  }

  @Test
  void aListingsCreatorSearchesOnIfTheSearcherNeverComes() {
    Player host = guest("lister");
    Presences.arrive(online, host);
    list(host);
    tables.connect("listed00", host.id());
    search(guest("absent"), "one", false);

    pass(26);

    assertThat(tables.game("listed00").status()).isEqualTo(Status.OVER);
    assertThat(searchOf(host).status()).isEqualTo(SearchStatus.WAITING);
  }

  @Test
  void aPlayerWhoTakesAListedGameStopsSearchingBeforeAnyoneIsPairedWithThem() {
    Player taker = guest("taker");
    Presences.arrive(online, taker);
    search(taker, "one", false);
    takeAListing(taker);

    assertThat(search(guest("next"), "two", false).status()).isEqualTo(SearchStatus.WAITING);
    assertThat(searchOf(taker)).isEqualTo(SearchJson.NONE);
  }

  @Test
  void aSearchEndsByItselfOnceItsPlayerIsInAGameOnAClock() {
    Player taker = guest("taker");
    search(taker, "one", false);
    takeAListing(taker);

    pass(1);

    assertThat(lobby.lobby().join().searches()).isEmpty();
  }

  @Test
  void whoeverSearchesDuringAGameHasAskedForASecond() {
    Player taker = guest("taker");
    takeAListing(taker);
    search(taker, "one", false);
    pass(1);

    assertThat(search(guest("next"), "two", false).status()).isEqualTo(SearchStatus.MATCHED);
  }

  @Test
  void aGameOnAClockWithdrawsItsPlayersOtherListings() {
    Player host = guest("lister");
    list(host);
    pass(11);
    search(host, "one", false);

    search(guest("other"), "two", false);

    assertThat(tables.game("listed00").result()).contains(new Result(null, Result.Reason.ABORTED));
  }

  @Test
  void soItDoesTheirEarlierLinksAndChallengesOnAClock() {
    Player host = guest("inviter");
    Player friend = guest("invited");
    Settings untimed = new Settings(Rule.RENJU, 15, Opening.FREE, TimeControl.NONE);
    tables.store().create("link0000", false, waiting(host, BLITZ)).join();
    tables.store().create("untimed0", false, waiting(host, untimed)).join();
    tables
        .store()
        .createInvitation("byname00", host.id(), friend.id(), waiting(host, BLITZ), count -> {})
        .join();

    takeAListing(host);
    tables.store().create("later000", false, waiting(host, BLITZ)).join();

    assertThat(List.of("link0000", "byname00"))
        .allMatch(id -> tables.game(id).result().orElseThrow().reason() == Result.Reason.ABORTED);
    assertThat(List.of("untimed0", "later000")).allMatch(id -> tables.game(id).result().isEmpty());
    assertThat(lobby.pendingFor(friend.id()).join().challenges()).isEmpty();
  }

  @Test
  void theCallHasADeadlineAndWhoeverMissesItIsToldUntilTheyHaveReadIt() {
    Player absent = guest("absent");
    search(absent, "one", false);
    tables.connect(search(guest("keen"), "two", false).gameId(), "keen");
    pass(10);
    assertThat(searchOf(absent).arriveInMs()).contains(15_000L);
    assertThat(lobby.pendingFor("keen").join().search().arriveInMs()).isEmpty();

    pass(16);
    assertThat(searchOf(absent).missed()).isTrue();
    assertThat(searchOf(absent).settings()).isEqualTo(SearchJson.SearchSettings.of(BLITZ, false));

    searches.cancel(absent.id(), Optional.of("one"));
    assertThat(searchOf(absent)).isEqualTo(SearchJson.NONE);
  }

  @Test
  void aCrowdAtOneAddressLeavesRoomInTheLobbyForOthers() {
    list(guest("outsider"));
    for (int pupil = 100; pupil < 220; pupil++) {
      wall.advance(Duration.ofMillis(1));
      list(guest("pupil" + pupil), "pupil" + pupil);
      origins.note("pupil" + pupil, "school");
    }

    assertThat(lobby.lobby().join().challenges())
        .hasSize(30)
        .map(one -> one.game().id())
        .startsWith("pupil219")
        .endsWith("listed00");
  }

  @Test
  void aSearchWithoutAnIdIsGivenOneAndIsLikeAnyOther() {
    Player player = guest("player");
    Presences.arrive(online, player);
    String id = search(player, null, false).id();
    pass(130);

    assertThat(search(player, id, false).status()).isEqualTo(SearchStatus.WAITING);
    assertThat(lobby.lobby().join().searches()).hasSize(1);
    assertThat(searches.cancel(player.id(), Optional.empty()).id()).isEqualTo(id);
    assertThat(search(player, id, false).status()).isEqualTo(SearchStatus.NONE);
  }

  @Test
  void aGameIsCalledOffEvenIfTheAbsentPlayerHasStartedAnotherSearch() {
    Player absent = guest("absent");
    search(absent, "one", false);
    String game = search(guest("keen"), "two", false).gameId();
    tables.connect(game, "keen");
    search(absent, "three", false);

    pass(26);

    assertThat(tables.game(game).result()).contains(new Result(null, Result.Reason.ABORTED));
    assertThat(searchOf(absent))
        .returns("three", SearchJson::id)
        .returns(false, SearchJson::missed);
    assertThat(search(absent, "one", false).status()).isEqualTo(SearchStatus.NONE);
  }

  private void takeAListing(Player taker) {
    wall.advance(Duration.ofMillis(1));
    list(guest("lister"));
    long now = tables.clock().reading();
    tables.database().write(sql -> tables.store().join(sql, "listed00", taker.id(), now)).join();
  }

  private void pass(int seconds) {
    for (int i = 0; i < seconds; i++) {
      tables.runs(Duration.ofSeconds(1));
      arrivals.checkAll().join();
      timers.tend().join();
    }
  }

  private void list(Player host) {
    list(host, "listed00");
  }

  private void list(Player host, String id) {
    List<Event> created = waiting(host, BLITZ);
    tables.database().write(sql -> tables.store().create(sql, id, true, created)).join();
  }

  private List<Event> waiting(Player host, Settings settings) {
    long now = tables.clock().reading();
    return List.of(
        new Event.Created(now, settings, Color.BLACK, host.id(), now + 600_000, Terms.CASUAL));
  }

  private SearchJson search(Player player, String id, boolean rated) {
    return search(player, id, rated, BLITZ);
  }

  private void skip(Duration time) {
    tables.skips(time);
    tables.catchUp();
  }

  private SearchJson search(Player player, String id, boolean rated, Settings settings) {
    var clock = ClockJson.of(settings.clock()).orElseThrow();
    return searches.start(
        player,
        new NewSearch(
            Optional.ofNullable(id),
            Optional.empty(),
            Optional.of(Rule.RENJU),
            Optional.of(15),
            Optional.empty(),
            Optional.of(clock),
            Optional.of(rated)));
  }

  private SearchJson searchOf(Player player) {
    return lobby.pendingFor(player.id()).join().search();
  }

  private Player guest(String id) {
    return welcome(new Player(id, id));
  }

  private Player welcome(Player player) {
    SessionStore sessions = new SessionStore(tables.database(), wall);
    var session = new SessionStore.NewSession(player.id(), "", null);
    return tables.database().write(sql -> sessions.welcome(sql, player, session)).join();
  }

  /** One that is online. */
  private Player account(String id, int rating) throws SQLException {
    Player player = welcome(new Player(id, id, id, false));
    schema.execute(
        String.format(
            Locale.ROOT,
            "insert into ratings values ('%s', 'renju', %d, 60, 0.06, %d, 9, 0, 9, 9, 0, 9, 0, 0, 0)",
            id,
            rating,
            wall.millis()));
    Presences.arrive(online, player);
    return player;
  }
}

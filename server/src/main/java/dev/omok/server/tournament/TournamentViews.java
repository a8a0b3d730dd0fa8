package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Game;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.tournament.TournamentJson.TournamentHeading;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What there is to see of tournaments. A whole field asks for the same things at once, so each is
 * read once a second at most.
 */
@Singleton
final class TournamentViews {
  private static final Duration KEPT_FOR = Duration.ofSeconds(1);

  /**
   * A game's place in its tournament.
   *
   * @param tournament null for a stranger, if it is unlisted
   * @param setByHand whether the organiser's result stands in place of the game's
   * @param winner the id of the player whom the result gives the point
   * @param firstMoveInMs how long the player on move has left to begin
   */
  record GamePairing(
      @Nullable TournamentTitle tournament,
      int round,
      int board,
      @Nullable PairingResult result,
      boolean setByHand,
      @Nullable String winner,
      @Nullable Long firstMoveInMs) {}

  record TournamentTitle(String id, String name) {}

  record TournamentPage(List<TournamentHeading> tournaments, int page, boolean more) {}

  private final Database database;
  private final TournamentStore store;
  private final Scorekeeper scores;
  private final GameRecords games;
  private final ServiceClock clock;
  private final Map<String, CompletableFuture<TournamentJson>> wholes = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<JsonBytes<TournamentJson>>> answers =
      new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<List<LiveBoard>>> boards = new ConcurrentHashMap<>();

  TournamentViews(
      Database database,
      TournamentStore store,
      Scorekeeper scores,
      GameRecords games,
      ServiceClock clock) {
    this.database = database;
    this.store = store;
    this.scores = scores;
    this.games = games;
    this.clock = clock;
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    var unused =
        chores.every(
            KEPT_FOR,
            () -> {
              // What is still being read stays, or slow readers would each start another.
              for (Map<String, ? extends CompletableFuture<?>> kept :
                  List.of(wholes, answers, boards)) {
                kept.values().removeIf(CompletableFuture::isDone);
              }
              return completedFuture(null);
            });
  }

  /** The tournament with every result so far. */
  Tournament current(String id) {
    scores.catchUp().join();
    return store.find(id).join();
  }

  /** The answer that all who ask for this version share. */
  JsonBytes<TournamentJson> json(Tournament tournament, boolean recent) {
    return answers
        .computeIfAbsent(
            tournament.id() + " " + tournament.version() + " " + recent,
            key -> whole(tournament).thenApply(all -> JsonBytes.of(recent ? all.recent() : all)))
        .join();
  }

  /** At this version or a later one. */
  CompletableFuture<TournamentJson> whole(Tournament tournament) {
    return wholes.computeIfAbsent(
        tournament.id() + " " + tournament.version(),
        key -> database.scan(sql -> whole(sql, tournament.id())));
  }

  /** The games of the latest round. */
  List<LiveBoard> boards(String id, Page page) {
    Tournament tournament = store.find(id).join();
    return boards
        .computeIfAbsent(
            id + " " + tournament.round() + " " + page.number(),
            key -> database.scan(sql -> boards(sql, tournament, page)))
        .join();
  }

  @Nullable GamePairing pairingOf(String gameId, Optional<String> viewer) {
    return database
        .scan(
            sql -> {
              PairingStore.Placed placed = PairingStore.ofGame(sql, gameId).orElse(null);
              return Optional.ofNullable(placed == null ? null : pairing(sql, placed, viewer));
            })
        .join()
        .orElse(null);
  }

  TournamentPage listed(Page page) {
    return database
        .scan(sql -> page(sql, page, TournamentStore.listed(sql, page.limit(), page.offset())))
        .join();
  }

  /** Those that a player organises or has entered. */
  TournamentPage of(String player, Page page) {
    return database
        .scan(sql -> page(sql, page, TournamentStore.of(sql, player, page.limit(), page.offset())))
        .join();
  }

  /** Writes every game, round by round. It blocks, and reads one game at a time. */
  void writeSgf(Ledger ledger, OutputStream file) throws IOException {
    String event = ledger.tournament().plan().name();
    for (Fixture fixture : ledger.started()) {
      String gameId = fixture.gameId();
      if (gameId != null) {
        file.write(games.sgf(gameId, event, fixture.round()));
      }
    }
  }

  private static TournamentJson whole(Sql sql, String id) throws SQLException {
    Ledger ledger = TournamentStore.ledger(sql, id);
    Stream<String> people =
        Stream.concat(
            Stream.of(ledger.tournament().organiser()),
            ledger.entrants().stream().map(Entrant::id));
    return TournamentJson.of(ledger, PlayerStore.lookUp(sql, people));
  }

  private List<LiveBoard> boards(Sql sql, Tournament tournament, Page page) throws SQLException {
    List<LiveBoard> live = new ArrayList<>();
    for (Fixture fixture :
        PairingStore.games(sql, tournament.id(), tournament.round(), page.limit(), page.offset())) {
      Game game = GameStore.read(sql, requireNonNull(fixture.gameId()));
      live.add(LiveBoard.of(fixture, game, clock.reading()));
    }
    return live;
  }

  private GamePairing pairing(Sql sql, PairingStore.Placed placed, Optional<String> viewer)
      throws SQLException {
    Tournament tournament = TournamentStore.find(sql, placed.tournament());
    Fixture fixture = placed.fixture();
    boolean known =
        tournament.plan().listed()
            || viewer.equals(Optional.of(tournament.organiser()))
            || (viewer.isPresent() && EntrantStore.has(sql, tournament.id(), viewer.get()));
    OptionalLong deadline =
        fixture.isBeingPlayed()
            ? GameStore.read(sql, requireNonNull(fixture.gameId())).firstMoveDeadline()
            : OptionalLong.empty();
    return new GamePairing(
        known ? new TournamentTitle(tournament.id(), tournament.plan().name()) : null,
        fixture.round(),
        fixture.board(),
        fixture.result(),
        fixture.result() != null && fixture.result() != fixture.gameResult(),
        fixture.encounter().winner().orElse(null),
        deadline.isPresent()
            ? Math.max(0, deadline.getAsLong() - clock.reading()) + clock.heldForMs()
            : null);
  }

  private static TournamentPage page(Sql sql, Page page, List<Tournament> found)
      throws SQLException {
    Function<String, Player> organisers =
        PlayerStore.lookUp(sql, found.stream().map(Tournament::organiser));
    List<TournamentHeading> headings = new ArrayList<>();
    for (Tournament one : page.shown(found)) {
      headings.add(
          TournamentHeading.of(
              one, organisers.apply(one.organiser()), EntrantStore.count(sql, one.id())));
    }
    return new TournamentPage(headings, page.number(), page.hasMore(found));
  }
}

package dev.omok.server.tournament;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Game;
import dev.omok.league.pairing.Pairing;
import dev.omok.server.db.Database;
import dev.omok.server.db.ServiceClock;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.play.Endings;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GameStore;
import dev.omok.server.player.Secrets;
import dev.omok.server.work.Chores;
import dev.omok.server.work.Mailbox;
import dev.omok.server.work.UnavailableException;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs and starts rounds, and ends tournaments. Every node does so: it reads a tournament, decides
 * on a worker thread, and writes only if the tournament is still the version that it read. So a
 * round and its games come about once, whichever node dies when.
 */
@Singleton
final class Director {
  /** How late a round can start, and the cover for a lost signal. */
  private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

  private static final int MAX_ATTEMPTS = 8;

  /** What has been decided, as the write that carries it out. */
  private interface Ruling {
    void apply(Sql sql, long serviceTime) throws SQLException;
  }

  private final Database database;
  private final TournamentStore store;
  private final Scorekeeper scores;
  private final GameStore games;
  private final Secrets secrets;
  private final ServiceClock clock;
  private final InstantSource wall;
  private final Executor workers;
  private final Mailbox looks = new Mailbox(Integer.MAX_VALUE);
  private final AtomicBoolean lookIsQueued = new AtomicBoolean();

  Director(
      Database database,
      TournamentStore store,
      Scorekeeper scores,
      GameStore games,
      Secrets secrets,
      ServiceClock clock,
      InstantSource wall,
      ExecutorService workers) {
    this.database = database;
    this.store = store;
    this.scores = scores;
    this.games = games;
    this.secrets = secrets;
    this.clock = clock;
    this.wall = wall;
    this.workers = workers;
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    database.listen(
        signal -> {
          if (signal.topic().equals(Endings.TOURNAMENTS)
              || signal.topic().equals(TournamentStore.WAKE)) {
            Chores.detach(lookSoon());
          }
        },
        () -> {});
    var unused = chores.every(LOOK_EVERY, this::lookSoon);
  }

  /** Starts this round, unless it has started. */
  CompletableFuture<?> start(String id, int round) {
    return scores
        .catchUp()
        .thenCompose(
            done ->
                rule(
                    id,
                    ledger -> {
                      if (round <= ledger.tournament().round()) {
                        return (sql, time) -> {};
                      }
                      checkIsNext(ledger, round);
                      return next(ledger, wall.millis());
                    }));
  }

  /** Pairs the first round for the organiser to look at. Later rounds are drafted unasked. */
  CompletableFuture<?> draft(String id) {
    return rule(
        id,
        ledger -> {
          checkIsNext(ledger, 1);
          return next(ledger, ledger.tournament().startsAt());
        });
  }

  /** Puts a pairing into a round that has not started. */
  CompletableFuture<?> arrange(String id, int round, Pairing wanted) {
    return rule(
        id,
        ledger -> {
          checkIsNext(ledger, round);
          if (ledger.draft().isEmpty()) {
            throw new Problem(409, "conflict", "This round is not paired just now. Look again.");
          }
          return draft(
              ledger.tournament(), ledger.draftWith(wanted), ledger.tournament().startsAt());
        });
  }

  /** Counts the games that have ended, and does what is due in every tournament. */
  CompletableFuture<Void> look() {
    return scores
        .catchUp()
        .thenCompose(done -> store.due())
        .thenCompose(
            ids ->
                CompletableFuture.allOf(
                    ids.stream()
                        .map(id -> rule(id, this::unasked))
                        .toArray(CompletableFuture[]::new)));
  }

  /** A hundred games that end together need one more look, not a hundred. */
  private CompletableFuture<Void> lookSoon() {
    if (lookIsQueued.getAndSet(true)) {
      return completedFuture(null);
    }
    return looks.submit(
        () -> {
          lookIsQueued.set(false);
          return look();
        });
  }

  private Ruling unasked(Ledger ledger) {
    Tournament tournament = ledger.tournament();
    Long startsAt = tournament.startsAt();
    long now = wall.millis();
    boolean early = tournament.round() == 0 && (startsAt == null || startsAt > now);
    if (early || tournament.ending() != null || ledger.awaitsResults()) {
      return (sql, time) ->
          sql.update("update tournaments set wake_at = starts_at where id = ?", tournament.id());
    }
    if (startsAt == null && tournament.plan().automatic()) {
      startsAt = now + TimeUnit.SECONDS.toMillis(tournament.plan().pauseSeconds());
    }
    return next(ledger, startsAt);
  }

  /**
   * Starts the next round if its time has come, drafts it if not, and ends the tournament if there
   * is none.
   */
  private Ruling next(Ledger ledger, @Nullable Long startsAt) {
    Tournament tournament = ledger.tournament();
    List<Pairing> round = ledger.nextRound().orElse(null);
    if (round == null) {
      Tournament.Ending ending = ledger.ending();
      return (sql, time) -> TournamentStore.end(sql, tournament.id(), ending);
    }
    return startsAt != null && startsAt <= wall.millis()
        ? (sql, time) -> start(sql, tournament, round, time)
        : draft(tournament, round, startsAt);
  }

  private static Ruling draft(Tournament tournament, List<Pairing> round, @Nullable Long startsAt) {
    return (sql, time) -> {
      List<Fixture> fixtures = new ArrayList<>();
      round.forEach(
          pairing ->
              fixtures.add(
                  new Fixture(tournament.round() + 1, fixtures.size() + 1, pairing, null, null)));
      replaceDraft(sql, tournament.id(), fixtures);
      sql.update(
          "update tournaments set starts_at = ?, wake_at = ?, version = version + 1 where id = ?",
          startsAt,
          startsAt,
          tournament.id());
    };
  }

  private void start(Sql sql, Tournament tournament, List<Pairing> round, long serviceTime)
      throws SQLException {
    Plan plan = tournament.plan();
    List<Fixture> fixtures = new ArrayList<>();
    for (Pairing pairing : round) {
      String gameId =
          pairing.second() == null || plan.overTheBoard()
              ? null
              : games.create(
                  sql,
                  GameIds.next(secrets),
                  false,
                  Game.between(
                      pairing.first(),
                      pairing.second(),
                      plan.settings(),
                      plan.terms(),
                      serviceTime));
      fixtures.add(
          new Fixture(
              tournament.round() + 1,
              fixtures.size() + 1,
              pairing,
              gameId,
              pairing.isBye() ? Outcome.BYE : null));
    }
    replaceDraft(sql, tournament.id(), fixtures);
    sql.update(
        "update tournaments set round = round + 1, starts_at = null, wake_at = null, dated_at = ?, version = version + 1 where id = ?",
        wall.millis(),
        tournament.id());
  }

  private static void replaceDraft(Sql sql, String id, List<Fixture> fixtures) throws SQLException {
    TournamentStore.dropDraft(sql, id);
    sql.updateEach(
        "insert into pairings (tournament_id, round, board, first_id, second_id, game_id, outcome) values (?, ?, ?, ?, ?, ?, ?)",
        fixtures,
        one ->
            new @Nullable Object[] {
              id,
              one.round(),
              one.board(),
              one.pairing().first(),
              one.pairing().second(),
              one.gameId(),
              one.outcome()
            });
  }

  private static void checkIsNext(Ledger ledger, int round) {
    Tournament tournament = ledger.tournament();
    tournament.checkNotOver();
    if (round <= tournament.round()) {
      throw new Problem(409, "round-started", "Round " + round + " has started.");
    }
    if (round > tournament.round() + 1 || ledger.awaitsResults()) {
      throw new Problem(
          409,
          "round-not-over",
          "The rounds before round " + round + " need all their results first.");
    }
    if (ledger.active().size() < 2) {
      throw new Problem(409, "too-few-players", "A round needs two players.");
    }
  }

  private CompletableFuture<Void> rule(String id, Function<Ledger, Ruling> decide) {
    return rule(id, decide, 1);
  }

  private CompletableFuture<Void> rule(String id, Function<Ledger, Ruling> decide, int attempt) {
    if (attempt > MAX_ATTEMPTS) {
      throw new UnavailableException("The tournament keeps changing. Send this again in a moment.");
    }
    return store
        .ledger(id)
        .thenComposeAsync(ledger -> apply(ledger.tournament(), decide.apply(ledger)), workers)
        .thenCompose(applied -> applied ? completedFuture(null) : rule(id, decide, attempt + 1));
  }

  /** False if the tournament has changed since it was read, and then nothing is written. */
  private CompletableFuture<Boolean> apply(Tournament read, Ruling ruling) {
    return clock
        .now()
        .thenCompose(
            time ->
                database.write(
                    TournamentStore.KEYS,
                    sql -> {
                      boolean current =
                          TournamentStore.find(sql, read.id()).version() == read.version();
                      if (current) {
                        ruling.apply(sql, time);
                      }
                      return current;
                    }));
  }
}

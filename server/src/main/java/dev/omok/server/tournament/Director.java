package dev.omok.server.tournament;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.league.tournament.Encounter;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.CoalescingTask;
import dev.omok.server.platform.work.UnavailableException;
import dev.omok.server.tournament.Tournament.EndCause;
import dev.omok.server.tournament.Tournament.Obstacle;
import dev.omok.server.tournament.Tournament.Pause;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs and starts rounds, and ends tournaments. Every node does so: it reads a tournament, decides
 * on a worker thread, and writes only if the tournament is still the version that it read. So a
 * round and its games come about once, whichever node dies when.
 */
@Singleton
final class Director {
  /** How late a round can start, even if a signal is lost. */
  private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

  private static final int MAX_ATTEMPTS = 8;

  /** What has been decided, as the write that carries it out. */
  private interface Write {
    Write NOTHING = (sql, time) -> {};

    void apply(Sql sql, long serviceTime) throws SQLException;
  }

  private final Database database;
  private final TournamentStore store;
  private final Scorekeeper scores;
  private final RoundStarter starter;
  private final ServiceClock clock;
  private final InstantSource wall;
  private final Executor workers;
  private final CoalescingTask looks = new CoalescingTask(this::lookNow);

  Director(
      Database database,
      TournamentStore store,
      Scorekeeper scores,
      RoundStarter starter,
      ServiceClock clock,
      InstantSource wall,
      ExecutorService workers) {
    this.database = database;
    this.store = store;
    this.scores = scores;
    this.starter = starter;
    this.clock = clock;
    this.wall = wall;
    this.workers = workers;
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    database.listen(
        signal -> {
          if (signal.topic().equals(TournamentStore.ENDINGS.feature())
              || signal.topic().equals(TournamentStore.WAKE)) {
            Chores.detach(look());
          }
        },
        () -> {});
    var unused = chores.every(LOOK_EVERY, this::look);
  }

  /** Starts this round, unless it has started. */
  CompletableFuture<?> start(String id, int number) {
    return scores.catchUp().thenCompose(done -> decide(id, ledger -> start(ledger, number)));
  }

  /** Pairs the first round for the organiser to look at. Later rounds are drafted automatically. */
  CompletableFuture<?> draft(String id) {
    return decide(
        id,
        ledger -> {
          ledger.checkIsNext(1);
          List<Encounter> round = ledger.nextRound().orElseThrow(Director::noPairing);
          return (sql, time) -> RoundStarter.draft(sql, id, round);
        });
  }

  /** Changes a round that has not started. */
  CompletableFuture<?> edit(String id, PairingsRequest request) {
    return decide(
        id,
        ledger -> {
          PairingsRequest.Edited edited = request.applyTo(ledger);
          return (sql, time) -> {
            PairingStore.saveEdits(sql, id, request.round(), edited.edits());
            TournamentStore.changed(sql, id);
            if (edited.draft().isPresent()) {
              RoundStarter.draft(sql, id, edited.draft().get());
            }
          };
        });
  }

  /** Undoes one player's edit of a round, or all but the rests that players were given. */
  CompletableFuture<?> undoEdits(String id, int round, Optional<String> player) {
    return decide(
        id,
        ledger -> {
          ledger.tournament().checkNotStarted(round);
          List<Encounter> kept =
              ledger.edits(round).stream()
                  .filter(
                      edit ->
                          player
                              .map(one -> !edit.pairing().players().contains(one))
                              .orElse(edit.isRest()))
                  .toList();
          return (sql, time) -> {
            PairingStore.saveEdits(sql, id, round, kept);
            TournamentStore.changed(sql, id);
          };
        });
  }

  /** Ends a tournament where it stands. Games that are under way still count. */
  CompletableFuture<?> stop(String id) {
    return decide(
        id,
        ledger ->
            end(
                ledger,
                !ledger.awaitsResults() && ledger.isComplete()
                    ? EndCause.COMPLETE
                    : EndCause.STOPPED));
  }

  /**
   * Counts the games that have ended, and does what is due in every tournament. A hundred games
   * that end together share one look.
   */
  CompletableFuture<Void> look() {
    return looks.request();
  }

  static Refused noPairing() {
    return Refused.conflict("no-pairing", "No game is left that these players could be given.");
  }

  private CompletableFuture<Void> lookNow() {
    return scores
        .catchUp()
        .thenCompose(done -> store.due())
        .thenCompose(
            ids ->
                CompletableFuture.allOf(
                    ids.stream()
                        .map(id -> decide(id, this::nextStep))
                        .toArray(CompletableFuture[]::new)));
  }

  private Write start(Ledger ledger, int number) {
    if (number <= ledger.tournament().round()) {
      return Write.NOTHING;
    }
    ledger.checkIsNext(number);
    List<Encounter> round = ledger.nextRound().orElseThrow(Director::noPairing);
    if (ledger.wouldBookTwice(round)) {
      throw Refused.conflict(
          "still-playing",
          "A player of this round is still in a game. Wait for its end, or give them the round off.");
    }
    return (sql, time) -> starter.start(sql, ledger.tournament(), round, time);
  }

  private Write nextStep(Ledger ledger) {
    Tournament tournament = ledger.tournament();
    if (tournament.ending() != null || ledger.awaitsResults()) {
      return (sql, time) -> TournamentStore.sleep(sql, tournament.id(), null, null);
    }
    long now = wall.millis();
    Long wakeAt = tournament.plan().startsOnTime() ? tournament.startsAt() : null;
    if (tournament.round() == 0 && tournament.pause() == null && (wakeAt == null || wakeAt > now)) {
      return beforeStart(ledger, wakeAt);
    }
    return ledger
        .nextRound()
        .map(round -> startOrDraft(ledger, round, now))
        .orElseGet(() -> endOrWait(ledger, now));
  }

  /** The first round is drafted automatically only if the organiser has edited it. */
  private static Write beforeStart(Ledger ledger, @Nullable Long wakeAt) {
    String id = ledger.tournament().id();
    Optional<List<Encounter>> round =
        ledger.draft().isEmpty() && !ledger.edits(1).isEmpty()
            ? ledger.nextRound()
            : Optional.empty();
    return (sql, time) -> {
      if (round.isPresent()) {
        RoundStarter.draft(sql, id, round.get());
      }
      TournamentStore.sleep(sql, id, null, wakeAt);
    };
  }

  /** Starts a round if its time has come and its players are free, and drafts it if not. */
  private Write startOrDraft(Ledger ledger, List<Encounter> round, long now) {
    Tournament tournament = ledger.tournament();
    Plan plan = tournament.plan();
    Long startsAt =
        tournament.startsAt() == null && plan.automatic() && tournament.pause() != Pause.UNTIL_WORD
            ? Long.valueOf(now + TimeUnit.SECONDS.toMillis(plan.pauseSeconds()))
            : tournament.startsAt();
    boolean isTime = plan.startsOnTime() && startsAt != null && startsAt <= now;
    boolean busy = ledger.wouldBookTwice(round);
    if (isTime && !busy) {
      return (sql, time) -> starter.start(sql, tournament, round, time);
    }
    return (sql, time) -> {
      RoundStarter.draft(sql, tournament.id(), round);
      pause(sql, tournament, startsAt, busy ? Obstacle.STILL_PLAYING : null, now);
    };
  }

  /**
   * With no round to pair, it ends after a round's last result, unless a player's return could
   * still give it one.
   */
  private static Write endOrWait(Ledger ledger, long now) {
    Tournament tournament = ledger.tournament();
    Obstacle obstacle = ledger.obstacle();
    if (tournament.round() > 0 && tournament.pause() == null) {
      if (ledger.isComplete() && !ledger.isCutShortByAbsence()) {
        return end(ledger, EndCause.COMPLETE);
      }
      if (obstacle == Obstacle.NO_PAIRING
          && ledger.edits().isEmpty()
          && ledger.entrants().stream().noneMatch(Entrant::mayReturn)) {
        return end(ledger, EndCause.NO_PAIRING);
      }
    }
    // A time that has passed is dropped, so that the usual pause follows when players come.
    Long startsAt = tournament.startsAt();
    return (sql, time) -> {
      pause(sql, tournament, startsAt != null && startsAt > now ? startsAt : null, obstacle, now);
      TournamentStore.touch(sql, tournament.id());
    };
  }

  private static void pause(
      Sql sql, Tournament tournament, @Nullable Long startsAt, @Nullable Obstacle waiting, long now)
      throws SQLException {
    String id = tournament.id();
    boolean wakes = tournament.plan().startsOnTime() && startsAt != null && startsAt > now;
    TournamentStore.schedule(
        sql, id, startsAt, requireNonNullElse(tournament.pause(), Pause.USUAL));
    TournamentStore.sleep(sql, id, waiting, wakes ? startsAt : null);
  }

  private static Write end(Ledger ledger, EndCause ending) {
    return (sql, time) -> TournamentStore.end(sql, ledger.tournament().id(), ending);
  }

  private CompletableFuture<Void> decide(String id, Function<Ledger, Write> decision) {
    return decide(id, decision, 1);
  }

  private CompletableFuture<Void> decide(String id, Function<Ledger, Write> decision, int attempt) {
    if (attempt > MAX_ATTEMPTS) {
      throw new UnavailableException("The tournament keeps changing. Send this again in a moment.");
    }
    return store
        .ledger(id)
        .thenComposeAsync(ledger -> apply(ledger.tournament(), decision.apply(ledger)), workers)
        .thenCompose(
            applied -> applied ? completedFuture(null) : decide(id, decision, attempt + 1));
  }

  /** False if the tournament has changed since it was read, and then nothing is written. */
  private CompletableFuture<Boolean> apply(Tournament read, Write write) {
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
                        write.apply(sql, time);
                      }
                      return current;
                    }));
  }
}

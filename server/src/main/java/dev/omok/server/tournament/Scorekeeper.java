package dev.omok.server.tournament;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Result;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.feed.Feed;
import dev.omok.server.feed.News;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.store.EndedGame;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.tournament.Entrant.Participation;
import dev.omok.server.tournament.Tournament.Pause;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Enters results: those of games that have ended, exactly once, and the organiser's. */
@Singleton
final class Scorekeeper {
  /** This runs on the writer, so a long queue is taken in short turns. */
  private static final int GAMES_PER_TURN = 20;

  private final Database database;
  private final PlayerWrites writes;

  Scorekeeper(Database database, PlayerWrites writes) {
    this.database = database;
    this.writes = writes;
  }

  /** Completes once every game that had ended has counted. */
  CompletableFuture<Boolean> catchUp() {
    return database
        .scan(TournamentStore.ENDINGS::areWaiting)
        .thenCompose(
            waiting ->
                waiting
                    ? database.write(TournamentStore.KEYS, Scorekeeper::countSome)
                    : completedFuture(false))
        .thenCompose(more -> more ? catchUp() : completedFuture(false));
  }

  /**
   * The organiser's result counts, even if the game is still being played.
   *
   * @param result null clears it; a game that is still being played will then give it
   */
  void set(String id, int round, int board, @Nullable PairingResult result) {
    database
        .write(
            TournamentStore.KEYS,
            sql -> {
              Tournament tournament = TournamentStore.find(sql, id);
              Fixture fixture =
                  PairingStore.at(sql, id, round, board)
                      .filter(found -> !found.pairing().isBye() && round <= tournament.round())
                      .orElseThrow(
                          () ->
                              Refused.notFound(
                                  "No game of round "
                                      + round
                                      + " has started at board "
                                      + board
                                      + "."));
              if (fixture.result() != result) {
                correct(sql, tournament, fixture, result);
              }
              return id;
            })
        .join();
  }

  private void correct(
      Sql sql, Tournament tournament, Fixture fixture, @Nullable PairingResult result)
      throws SQLException {
    String id = tournament.id();
    PairingStore.saveResult(sql, id, fixture, result, fixture.gameResult());
    for (String player : fixture.encounter().forfeiters()) {
      if (!PairingStore.hasForfeitedSince(sql, id, player, fixture.round())
          && writes.mayPlay(sql, player)) {
        EntrantStore.move(sql, id, player, Participation.ABSENT, Participation.ACTIVE);
      }
    }
    if (result != null && result == fixture.gameResult() && fixture.round() == tournament.round()) {
      markAbsent(sql, id, fixture, result);
    }
    if (result == null && tournament.ending() != Tournament.EndCause.STOPPED) {
      // The round is unfinished again, so its pause or the end has yet to come.
      Pause pause = tournament.pause();
      if (tournament.ending() != null || pause != null) {
        TournamentStore.reopen(sql, id, pause == Pause.UNTIL_WORD ? pause : null);
      }
    }
    if (fixture.gameId() != null) {
      for (String player : fixture.pairing().players()) {
        Feed.tell(sql, player, new News(News.Type.GAME_RESULT_SET, fixture.gameId()));
      }
    }
    TournamentStore.changed(sql, id);
  }

  /** Whether more may be waiting. */
  private static boolean countSome(Sql sql) throws SQLException {
    List<EndedGame> games = TournamentStore.ENDINGS.take(sql, GAMES_PER_TURN);
    for (EndedGame game : games) {
      Optional<PairingStore.Placed> placed = PairingStore.ofGame(sql, game.gameId());
      if (placed.isPresent()) {
        count(sql, placed.get().tournament(), placed.get().fixture(), game);
      }
    }
    return games.size() == GAMES_PER_TURN;
  }

  private static void count(Sql sql, String id, Fixture fixture, EndedGame game)
      throws SQLException {
    PairingResult played = resultOf(game, fixture.pairing());
    if (fixture.result() != null) {
      PairingStore.saveResult(sql, id, fixture, fixture.result(), played);
      TournamentStore.wake(sql, id);
      return;
    }
    PairingStore.saveResult(sql, id, fixture, played, played);
    markAbsent(sql, id, fixture, played);
    TournamentStore.changed(sql, id);
  }

  private static void markAbsent(Sql sql, String id, Fixture fixture, PairingResult played)
      throws SQLException {
    for (String player : new Encounter(fixture.round(), fixture.pairing(), played).forfeiters()) {
      EntrantStore.move(sql, id, player, Participation.ACTIVE, Participation.ABSENT);
    }
  }

  private static PairingResult resultOf(EndedGame game, Pairing pairing) {
    boolean forfeit = game.reason() == Result.Reason.FORFEIT;
    if (game.winner().isEmpty()) {
      return forfeit ? PairingResult.NEITHER : PairingResult.DRAW;
    }
    if (game.players().get(game.winner().get()).equals(pairing.first())) {
      return forfeit ? PairingResult.FIRST_BY_FORFEIT : PairingResult.FIRST;
    }
    return forfeit ? PairingResult.SECOND_BY_FORFEIT : PairingResult.SECOND;
  }
}

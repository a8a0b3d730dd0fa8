package dev.omok.server.tournament;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.game.Result;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.play.Endings;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Enters results: those of games that have ended, exactly once, and the organiser's. */
@Singleton
final class Scorekeeper {
  /** This runs on the writer, so a long queue is taken in short turns. */
  private static final int GAMES_PER_TURN = 20;

  private final Database database;

  Scorekeeper(Database database) {
    this.database = database;
  }

  /** Completes once every game that had ended has counted. */
  CompletableFuture<Boolean> catchUp() {
    return database
        .scan(sql -> Endings.areWaiting(sql, Endings.TOURNAMENTS))
        .thenCompose(
            waiting ->
                waiting
                    ? database.write(TournamentStore.KEYS, Scorekeeper::countSome)
                    : completedFuture(false))
        .thenCompose(more -> more ? catchUp() : completedFuture(false));
  }

  /** The organiser's word stands, even over a game that is still being played. */
  CompletableFuture<?> set(String id, int round, int board, Outcome outcome) {
    return database.write(
        TournamentStore.KEYS,
        sql -> {
          Fixture fixture =
              sql.first(
                      "select * from pairings where tournament_id = ? and round = ? and board = ? and second_id is not null",
                      TournamentStore::fixture,
                      id,
                      round,
                      board)
                  .orElse(null);
          if (fixture == null || round > TournamentStore.find(sql, id).round()) {
            throw Problem.notFound(
                "No game of round " + round + " has started at board " + board + ".");
          }
          if (fixture.outcome() != outcome) {
            save(sql, id, fixture, outcome);
          }
          return id;
        });
  }

  /** Whether more may be waiting. */
  private static boolean countSome(Sql sql) throws SQLException {
    List<Endings.Ending> games = Endings.take(sql, Endings.TOURNAMENTS, GAMES_PER_TURN);
    for (Endings.Ending game : games) {
      Optional<Map.Entry<String, Fixture>> open =
          sql.first(
              "select * from pairings where game_id = ? and outcome is null",
              row -> Map.entry(row.getString("tournament_id"), TournamentStore.fixture(row)),
              game.gameId());
      if (open.isPresent()) {
        count(sql, open.get().getKey(), open.get().getValue(), game);
      }
    }
    return games.size() == GAMES_PER_TURN;
  }

  private static void count(Sql sql, String id, Fixture fixture, Endings.Ending game)
      throws SQLException {
    if (game.winner().isEmpty()) {
      save(sql, id, fixture, Outcome.DRAW);
      return;
    }
    Color winner = game.winner().get();
    boolean first = game.players().get(winner).equals(fixture.pairing().first());
    if (game.reason() == Result.Reason.FORFEIT) {
      Roster.markAbsent(sql, id, game.players().get(winner.opponent()));
      save(sql, id, fixture, first ? Outcome.FIRST_BY_FORFEIT : Outcome.SECOND_BY_FORFEIT);
    } else {
      save(sql, id, fixture, first ? Outcome.FIRST : Outcome.SECOND);
    }
  }

  private static void save(Sql sql, String id, Fixture fixture, Outcome outcome)
      throws SQLException {
    sql.update(
        "update pairings set outcome = ? where tournament_id = ? and round = ? and board = ?",
        outcome,
        id,
        fixture.round(),
        fixture.board());
    TournamentStore.changed(sql, id);
  }
}

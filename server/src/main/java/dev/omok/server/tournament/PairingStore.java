package dev.omok.server.tournament;

import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tables of pairings, and of the organiser's edits to those that are still to come. */
final class PairingStore {
  /** A game's place in a tournament. */
  record Placed(String tournament, Fixture fixture) {}

  private PairingStore() {}

  static List<Fixture> fixtures(Sql sql, String id) throws SQLException {
    return sql.list(
        "select * from pairings where tournament_id = ? order by round, board",
        PairingStore::fixture,
        id);
  }

  /** Some of a round's online games, by board. */
  static List<Fixture> games(Sql sql, String id, int round, int limit, int offset)
      throws SQLException {
    return sql.list(
        "select * from pairings where tournament_id = ? and round = ? and game_id is not null order by board limit ? offset ?",
        PairingStore::fixture,
        id,
        round,
        limit,
        offset);
  }

  static List<String> gameIds(Sql sql, String id) throws SQLException {
    return sql.texts(
        "select game_id from pairings where tournament_id = ? and game_id is not null order by game_id",
        id);
  }

  static Optional<Fixture> at(Sql sql, String id, int round, int board) throws SQLException {
    return sql.first(
        "select * from pairings where tournament_id = ? and round = ? and board = ?",
        PairingStore::fixture,
        id,
        round,
        board);
  }

  static Optional<Placed> ofGame(Sql sql, String gameId) throws SQLException {
    return sql.first(
        "select * from pairings where game_id = ?",
        row -> new Placed(row.getString("tournament_id"), fixture(row)),
        gameId);
  }

  /** Whether a player has forfeited a game in this round or a later one. */
  static boolean hasForfeitedSince(Sql sql, String id, String player, int round)
      throws SQLException {
    return sql
        .list(
            "select * from pairings where tournament_id = ? and round >= ? and ? in (first_id, second_id)",
            PairingStore::fixture,
            id,
            round,
            player)
        .stream()
        .anyMatch(fixture -> fixture.encounter().forfeiters().contains(player));
  }

  static void saveResult(
      Sql sql,
      String id,
      Fixture at,
      @Nullable PairingResult result,
      @Nullable PairingResult ofGame)
      throws SQLException {
    sql.update(
        "update pairings set outcome = ?, game_outcome = ? where tournament_id = ? and round = ? and board = ?",
        result,
        ofGame,
        id,
        at.round(),
        at.board());
  }

  /** Stores the round after the last that has started, in place of any draft of it. */
  static void saveNextRound(Sql sql, String id, List<Fixture> fixtures) throws SQLException {
    dropDraft(sql, id);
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
              one.result()
            });
  }

  static void dropDraft(Sql sql, String id) throws SQLException {
    sql.update(
        "delete from pairings where tournament_id = ? and round > (select round from tournaments where id = ?)",
        id,
        id);
  }

  static List<Encounter> edits(Sql sql, String id) throws SQLException {
    return sql.list(
        "select * from pairing_edits where tournament_id = ? order by round, number",
        row -> new Encounter(row.getInt("round"), pairing(row), result(row, "outcome")),
        id);
  }

  static void saveEdits(Sql sql, String id, int round, List<Encounter> edits) throws SQLException {
    sql.update("delete from pairing_edits where tournament_id = ? and round = ?", id, round);
    sql.updateEach(
        "insert into pairing_edits (tournament_id, round, number, first_id, second_id, outcome) values (?, ?, ?, ?, ?, ?)",
        IntStream.range(0, edits.size()).boxed().toList(),
        number -> {
          Encounter edit = edits.get(number);
          return new @Nullable Object[] {
            id, round, number, edit.pairing().first(), edit.pairing().second(), edit.result()
          };
        });
  }

  static void dropEdits(Sql sql, String id) throws SQLException {
    sql.update("delete from pairing_edits where tournament_id = ?", id);
  }

  static void dropEditsOf(Sql sql, String id, String player) throws SQLException {
    sql.update(
        "delete from pairing_edits where tournament_id = ? and ? in (first_id, second_id)",
        id,
        player);
  }

  private static Fixture fixture(ResultSet row) throws SQLException {
    return new Fixture(
        row.getInt("round"),
        row.getInt("board"),
        pairing(row),
        row.getString("game_id"),
        result(row, "outcome"),
        result(row, "game_outcome"));
  }

  private static Pairing pairing(ResultSet row) throws SQLException {
    return new Pairing(row.getString("first_id"), row.getString("second_id"));
  }

  private static @Nullable PairingResult result(ResultSet row, String column) throws SQLException {
    return Sql.named(row, column, PairingResult.class).orElse(null);
  }
}

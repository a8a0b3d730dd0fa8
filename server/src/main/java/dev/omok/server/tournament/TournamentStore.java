package dev.omok.server.tournament;

import dev.omok.core.game.Terms;
import dev.omok.league.pairing.Pairing;
import dev.omok.server.db.Database;
import dev.omok.server.db.Signal;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.play.Endings;
import dev.omok.server.play.StoredEvents;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Tournaments, and the reading of all their rows. */
@Singleton
public final class TournamentStore {
  /** The topic of the signal that some tournament may be due for its next round. */
  static final String WAKE = "tournament";

  /**
   * Every change to any tournament holds this one key, since a game's ending does not know its
   * tournament beforehand.
   */
  static final List<String> KEYS = List.of(Endings.TOURNAMENTS);

  private static final int MAX_WOKEN_AT_ONCE = 100;

  private final Database database;
  private final InstantSource wall;

  TournamentStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  CompletableFuture<?> create(Tournament tournament) {
    Plan plan = tournament.plan();
    return database.write(
        sql ->
            sql.update(
                """
                insert into tournaments (id, name, organiser_id, listed, pairing_system, rounds, settings, rated, passes,
                  first_move_seconds, over_the_board, automatic, pause_seconds, version, round, starts_at, wake_at, dated_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?)
                """,
                tournament.id(),
                plan.name(),
                tournament.organiser(),
                plan.listed(),
                plan.system(),
                plan.rounds(),
                StoredEvents.writeSettings(plan.settings()),
                plan.terms().rated(),
                plan.terms().passes(),
                plan.terms().firstMoveSeconds(),
                plan.overTheBoard(),
                plan.automatic(),
                plan.pauseSeconds(),
                tournament.version(),
                tournament.startsAt(),
                tournament.startsAt(),
                Objects.requireNonNullElse(tournament.startsAt(), wall.millis())));
  }

  /** One tournament, or a 404. */
  CompletableFuture<Tournament> find(String id) {
    return database.scan(sql -> find(sql, id));
  }

  CompletableFuture<Ledger> ledger(String id) {
    return database.scan(sql -> ledger(sql, id));
  }

  /** The tournaments that some node must look at by now. */
  CompletableFuture<List<String>> due() {
    return database.scan(
        sql ->
            sql.texts(
                "select id from tournaments where wake_at is not null and wake_at <= ? order by wake_at limit ?",
                wall.millis(),
                MAX_WOKEN_AT_ONCE));
  }

  /** Ends a tournament where it stands. Games that are under way still count. */
  CompletableFuture<?> stop(String id) {
    return database.write(KEYS, sql -> end(sql, id, Tournament.Ending.STOPPED));
  }

  /** Takes an organiser's tournaments out of the public list. Their links go on working. */
  public static void unlist(Sql sql, String organiser) throws SQLException {
    sql.update("update tournaments set listed = false where organiser_id = ?", organiser);
  }

  static Tournament find(Sql sql, String id) throws SQLException {
    return sql.first(
            "select * from tournaments where id = ?", TournamentStore::read, id.replace('\0', ' '))
        .orElseThrow(() -> Problem.notFound("There is no tournament with this id."));
  }

  /**
   * The rows are read after the version, so they are right for as long as that is still the stored
   * one.
   */
  static Ledger ledger(Sql sql, String id) throws SQLException {
    Tournament tournament = find(sql, id);
    List<Fixture> fixtures =
        sql.list(
            "select * from pairings where tournament_id = ? order by round, board",
            TournamentStore::fixture,
            id);
    return new Ledger(tournament, entrants(sql, id), fixtures);
  }

  static List<Entrant> entrants(Sql sql, String id) throws SQLException {
    return sql.list(
        "select * from entrants where tournament_id = ? order by number",
        row ->
            new Entrant(
                row.getString("player_id"),
                row.getString("name"),
                Sql.named(row, "state", Entrant.State.class).orElseThrow()),
        id);
  }

  /**
   * Notes a change of players or results. That voids the next round's draft, and may be what the
   * round was waiting for.
   */
  static void changed(Sql sql, String id) throws SQLException {
    sql.update("update tournaments set version = version + 1 where id = ?", id);
    dropDraft(sql, id);
    int woken =
        sql.update(
            """
            update tournaments set wake_at = 0 where id = ? and round > 0 and ending is null and not exists
              (select 1 from pairings p where p.tournament_id = tournaments.id and p.round = tournaments.round and p.outcome is null)
            """,
            id);
    if (woken > 0) {
      sql.broadcast(new Signal(WAKE, id, 0));
    }
  }

  /** Whether it was not over yet. */
  static boolean end(Sql sql, String id, Tournament.Ending ending) throws SQLException {
    dropDraft(sql, id);
    return sql.update(
            "update tournaments set ending = ?, starts_at = null, wake_at = null, version = version + 1 where id = ? and ending is null",
            ending,
            id)
        > 0;
  }

  static void dropDraft(Sql sql, String id) throws SQLException {
    sql.update(
        "delete from pairings where tournament_id = ? and round > (select round from tournaments where id = ?)",
        id,
        id);
  }

  static Fixture fixture(ResultSet row) throws SQLException {
    return new Fixture(
        row.getInt("round"),
        row.getInt("board"),
        new Pairing(row.getString("first_id"), row.getString("second_id")),
        row.getString("game_id"),
        Sql.named(row, "outcome", Outcome.class).orElse(null));
  }

  static Tournament read(ResultSet row) throws SQLException {
    String id = row.getString("id");
    Terms terms =
        new Terms(row.getBoolean("rated"))
            .withPasses(row.getBoolean("passes"))
            .inTournament(id)
            .withFirstMove(row.getInt("first_move_seconds"), true);
    Plan plan =
        new Plan(
            row.getString("name"),
            row.getBoolean("listed"),
            Sql.named(row, "pairing_system", PairingSystem.class).orElseThrow(),
            row.getInt("rounds"),
            StoredEvents.readSettings(row.getString("settings")),
            terms,
            row.getBoolean("over_the_board"),
            row.getBoolean("automatic"),
            row.getInt("pause_seconds"));
    return new Tournament(
        id,
        row.getString("organiser_id"),
        plan,
        row.getInt("version"),
        row.getInt("round"),
        Sql.named(row, "ending", Tournament.Ending.class).orElse(null),
        row.getObject("starts_at") == null ? null : row.getLong("starts_at"));
  }
}

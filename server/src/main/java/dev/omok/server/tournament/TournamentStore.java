package dev.omok.server.tournament;

import dev.omok.core.game.Terms;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.store.Endings;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.StoredEvents;
import dev.omok.server.tournament.Tournament.EndCause;
import dev.omok.server.tournament.Tournament.Obstacle;
import dev.omok.server.tournament.Tournament.Pause;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The table of tournaments. */
@Singleton
final class TournamentStore {
  @Produces
  static final Endings ENDINGS =
      new Endings("tournaments", game -> game.terms().tournament() != null);

  /** The topic of the signal that some tournament may be due for its next round. */
  static final String WAKE = "tournament";

  /**
   * Every change to any tournament holds this one key, since a game's ending does not know its
   * tournament beforehand.
   */
  static final List<String> KEYS = List.of(ENDINGS.feature());

  private static final int MAX_WOKEN_AT_ONCE = 100;

  private final Database database;
  private final InstantSource wall;

  TournamentStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  /** Refuses an unknown id. */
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

  static Tournament find(Sql sql, String id) throws SQLException {
    return sql.first("select * from tournaments where id = ?", TournamentStore::read, id)
        .orElseThrow(() -> Refused.notFound("There is no tournament with this id."));
  }

  /**
   * The version is read first, so the other rows are current while the stored version equals it.
   */
  static Ledger ledger(Sql sql, String id) throws SQLException {
    return new Ledger(
        find(sql, id),
        EntrantStore.of(sql, id),
        PairingStore.fixtures(sql, id),
        PairingStore.edits(sql, id));
  }

  static List<Tournament> listed(Sql sql, int limit, int offset) throws SQLException {
    return sql.list(
        "select * from tournaments where listed order by dated_at desc, id limit ? offset ?",
        TournamentStore::read,
        limit,
        offset);
  }

  /** Those that a player organises or has entered. */
  static List<Tournament> of(Sql sql, String player, int limit, int offset) throws SQLException {
    return sql.list(
        """
        select * from tournaments where id in (select id from tournaments where organiser_id = ?
          union select tournament_id from entrants where player_id = ?)
        order by dated_at desc, id limit ? offset ?
        """,
        TournamentStore::read,
        player,
        player,
        limit,
        offset);
  }

  static void create(Sql sql, String id, String organiser, Plan plan, long now)
      throws SQLException {
    sql.update(
        """
        insert into tournaments (id, organiser_id, version, round, dated_at, name, listed, pairing_system,
          rounds, settings, rated, passes, first_move_seconds, over_the_board, automatic, pause_seconds)
        values (?, ?, 0, 0, ?, '', false, '', 0, '', false, false, 0, false, false, 0)
        """,
        id,
        organiser,
        now);
    savePlan(sql, id, plan);
  }

  static void savePlan(Sql sql, String id, Plan plan) throws SQLException {
    sql.update(
        """
        update tournaments set name = ?, description = ?, entry_code = ?, pairing_system = ?, rounds = ?,
          cycles = ?, settings = ?, rated = ?, passes = ?, first_move_seconds = ?, over_the_board = ?,
          automatic = ?, pause_seconds = ? where id = ?
        """,
        plan.name(),
        plan.description(),
        plan.entryCode(),
        plan.system(),
        plan.rounds(),
        plan.cycles(),
        StoredEvents.writeSettings(plan.settings()),
        plan.terms().rated(),
        plan.terms().passes(),
        plan.terms().firstMoveSeconds(),
        plan.overTheBoard(),
        plan.automatic(),
        plan.pauseSeconds(),
        id);
    setListed(sql, id, plan.listed());
  }

  static void setListed(Sql sql, String id, boolean listed) throws SQLException {
    if (sql.update(
            "update tournaments set listed = ? where id = ? and listed <> ?", listed, id, listed)
        > 0) {
      GameStore.setTournamentListed(sql, PairingStore.gameIds(sql, id), listed);
    }
  }

  static void clearDescription(Sql sql, String id) throws SQLException {
    sql.update("update tournaments set description = '' where id = ?", id);
  }

  /** Sets when the next round starts. Lists are ordered by that time until the first has. */
  static void schedule(Sql sql, String id, @Nullable Long startsAt, @Nullable Pause pause)
      throws SQLException {
    sql.update("update tournaments set starts_at = ?, pause = ? where id = ?", startsAt, pause, id);
    sql.update(
        "update tournaments set dated_at = starts_at where id = ? and round = 0 and starts_at is not null",
        id);
  }

  /** Notes why the next round waits, and when the director must look at it again. */
  static void sleep(Sql sql, String id, @Nullable Obstacle waiting, @Nullable Long until)
      throws SQLException {
    sql.update("update tournaments set waiting = ?, wake_at = ? where id = ?", waiting, until, id);
  }

  static void startRound(Sql sql, String id, long now) throws SQLException {
    sql.update(
        """
        update tournaments set round = round + 1, starts_at = null, wake_at = null, pause = null, waiting = null,
          started_at = coalesce(started_at, ?), dated_at = ?, version = version + 1 where id = ?
        """,
        now,
        now,
        id);
  }

  /** Notes a change of players, results or edits, after which the next round is paired anew. */
  static void changed(Sql sql, String id) throws SQLException {
    PairingStore.dropDraft(sql, id);
    wake(sql, id);
  }

  /** Notes a change that the next round may have been waiting for. */
  static void wake(Sql sql, String id) throws SQLException {
    touch(sql, id);
    int woken =
        sql.update(
            """
            update tournaments set wake_at = 0 where id = ? and ending is null and not exists
              (select 1 from pairings p where p.tournament_id = tournaments.id and p.round = tournaments.round and p.outcome is null)
            """,
            id);
    if (woken > 0) {
      sql.broadcast(new Signal(WAKE, id, 0));
    }
  }

  /** Notes a change that only needs to be shown. */
  static void touch(Sql sql, String id) throws SQLException {
    sql.update("update tournaments set version = version + 1 where id = ?", id);
  }

  static void end(Sql sql, String id, EndCause ending) throws SQLException {
    PairingStore.dropDraft(sql, id);
    sql.update(
        """
        update tournaments set ending = ?, starts_at = null, wake_at = null, pause = null, waiting = null,
          version = version + 1 where id = ? and ending is null
        """,
        ending,
        id);
  }

  static void reopen(Sql sql, String id, @Nullable Pause pause) throws SQLException {
    sql.update(
        "update tournaments set ending = null, starts_at = null, waiting = null, pause = ? where id = ?",
        pause,
        id);
  }

  private static Tournament read(ResultSet row) throws SQLException {
    String id = row.getString("id");
    Terms terms =
        new Terms(row.getBoolean("rated"))
            .withPasses(row.getBoolean("passes"))
            .inTournament(id)
            .withFirstMove(row.getInt("first_move_seconds"), true);
    Plan plan =
        new Plan(
            row.getString("name"),
            row.getString("description"),
            row.getBoolean("listed"),
            row.getString("entry_code"),
            Sql.named(row, "pairing_system", SystemName.class).orElseThrow(),
            row.getInt("rounds"),
            row.getInt("cycles"),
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
        Sql.named(row, "ending", EndCause.class).orElse(null),
        time(row, "starts_at"),
        time(row, "started_at"),
        Sql.named(row, "pause", Pause.class).orElse(null),
        Sql.named(row, "waiting", Obstacle.class).orElse(null));
  }

  private static @Nullable Long time(ResultSet row, String column) throws SQLException {
    return row.getObject(column) == null ? null : row.getLong(column);
  }
}

package dev.omok.server.tournament;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.Secrets;
import dev.omok.server.tournament.Entrant.State;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a tournament. Every change here can be asked for twice. */
@Singleton
@RegisterForReflection
final class Roster implements PlayerData {
  /** A player's own id has no dash. */
  private static final String NAMED = "named-";

  private static final int ID_LENGTH = 8;

  record Taken(String id, String name, boolean organiser) {}

  private final Database database;
  private final Secrets secrets;

  Roster(Database database, Secrets secrets) {
    this.database = database;
    this.secrets = secrets;
  }

  /** Enters a player, or brings back one who withdrew or was absent. */
  CompletableFuture<?> join(String id, Caller caller) {
    return change(
        id,
        (sql, tournament, entrants) -> {
          if (tournament.plan().terms().rated()) {
            caller.checkAccount();
          }
          caller.checkMayMeet(Stream.of(tournament.organiser()));
          Optional<Entrant> known = find(entrants, caller.id());
          if (known.isEmpty()) {
            return enter(sql, tournament, entrants, caller.id(), null);
          }
          if (known.get().state() == State.REMOVED) {
            throw new Problem(
                403, "removed", "The organiser has removed you from this tournament.");
          }
          return put(sql, id, caller.id(), State.ACTIVE);
        });
  }

  CompletableFuture<?> leave(String id, String player) {
    return change(id, (sql, tournament, entrants) -> withdraw(sql, id, player));
  }

  /** Enters someone who plays at a real board, and needs no browser. */
  CompletableFuture<?> add(String id, String name) {
    String newId = NAMED + secrets.id(ID_LENGTH);
    return change(
        id,
        (sql, tournament, entrants) -> {
          if (!tournament.plan().overTheBoard()) {
            throw Problem.badRequest(
                "Only a tournament that is \"overTheBoard\" takes players by name.");
          }
          if (entrants.stream().map(Entrant::name).anyMatch(name::equalsIgnoreCase)) {
            throw new Problem(
                409, "already-entered", "Someone of this name has been added already.");
          }
          return enter(sql, tournament, entrants, newId, name);
        });
  }

  CompletableFuture<?> remove(String id, String player) {
    return change(
        id,
        (sql, tournament, entrants) -> {
          Optional<Entrant> known = find(entrants, player);
          // A name that was mistyped leaves no trace, and a player stays barred.
          return known.isPresent()
              && ((known.get().name() != null && forget(sql, id, player))
                  || put(sql, id, player, State.REMOVED));
        });
  }

  /** Undoes a removal. */
  CompletableFuture<?> readmit(String id, String player) {
    return change(
        id,
        (sql, tournament, entrants) -> {
          Entrant known =
              find(entrants, player)
                  .orElseThrow(() -> Problem.notFound("Nobody with this id has entered."));
          return known.state() == State.REMOVED && put(sql, id, player, State.ACTIVE);
        });
  }

  /** Leaves a player who did not come out of later rounds, until they return. */
  static void markAbsent(Sql sql, String id, String player) throws SQLException {
    sql.update(
        "update entrants set state = ? where tournament_id = ? and player_id = ? and state = ?",
        State.ABSENT,
        id,
        player,
        State.ACTIVE);
  }

  @Override
  public List<String> keys() {
    return TournamentStore.KEYS;
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "tournaments",
        of(sql, player).stream()
            .map(one -> new Taken(one.id(), one.plan().name(), one.organiser().equals(player)))
            .toList());
  }

  /**
   * The results stay, for the others. A tournament that could not go on without its organiser
   * stops.
   */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    TournamentStore.unlist(sql, player);
    for (Tournament tournament : of(sql, player)) {
      if (tournament.ending() == null) {
        withdraw(sql, tournament.id(), player);
      }
      Plan plan = tournament.plan();
      boolean runsItself =
          plan.automatic()
              && !plan.overTheBoard()
              && (tournament.round() > 0 || tournament.startsAt() != null);
      if (tournament.organiser().equals(player) && !runsItself) {
        TournamentStore.end(sql, tournament.id(), Tournament.Ending.STOPPED);
      }
      TournamentStore.changed(sql, tournament.id());
    }
  }

  private interface Change {
    /** Whether anything changed. */
    boolean make(Sql sql, Tournament tournament, List<Entrant> entrants) throws SQLException;
  }

  private CompletableFuture<?> change(String id, Change change) {
    return database.write(
        TournamentStore.KEYS,
        sql -> {
          Tournament tournament = TournamentStore.find(sql, id);
          tournament.checkNotOver();
          if (change.make(sql, tournament, TournamentStore.entrants(sql, id))) {
            TournamentStore.changed(sql, id);
          }
          return id;
        });
  }

  private static List<Tournament> of(Sql sql, String player) throws SQLException {
    return sql.list(
        TournamentViews.OF_PLAYER, TournamentStore::read, player, player, Integer.MAX_VALUE, 0);
  }

  private static Optional<Entrant> find(List<Entrant> entrants, String player) {
    return entrants.stream().filter(entrant -> entrant.id().equals(player)).findFirst();
  }

  private static boolean enter(
      Sql sql, Tournament tournament, List<Entrant> entrants, String player, @Nullable String name)
      throws SQLException {
    int most = tournament.plan().system().maxPlayers;
    if (entrants.size() >= most) {
      throw new Problem(409, "tournament-full", "This tournament has its " + most + " players.");
    }
    sql.update(
        """
        insert into entrants (tournament_id, player_id, name, state, number)
        select ?, ?, ?, ?, coalesce(max(number), 0) + 1 from entrants where tournament_id = ?
        """,
        tournament.id(),
        player,
        name,
        State.ACTIVE,
        tournament.id());
    return true;
  }

  private static boolean withdraw(Sql sql, String id, String player) throws SQLException {
    boolean removed =
        !sql.texts(
                "select state from entrants where tournament_id = ? and player_id = ? and state = ?",
                id,
                player,
                State.REMOVED)
            .isEmpty();
    return !removed && (forget(sql, id, player) || put(sql, id, player, State.WITHDRAWN));
  }

  /** Deletes an entrant, unless they are in a round that has started. */
  private static boolean forget(Sql sql, String id, String player) throws SQLException {
    return sql.update(
            """
            delete from entrants where tournament_id = ? and player_id = ? and not exists
              (select 1 from pairings p join tournaments t on t.id = p.tournament_id
               where t.id = ? and p.round <= t.round and ? in (p.first_id, p.second_id))
            """,
            id,
            player,
            id,
            player)
        > 0;
  }

  private static boolean put(Sql sql, String id, String player, State state) throws SQLException {
    return sql.update(
            "update entrants set state = ? where tournament_id = ? and player_id = ? and state <> ?",
            state,
            id,
            player,
            state)
        > 0;
  }
}

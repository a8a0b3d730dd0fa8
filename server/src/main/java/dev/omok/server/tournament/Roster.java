package dev.omok.server.tournament;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import dev.omok.server.rating.ShownRating;
import dev.omok.server.tournament.Entrant.Participation;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a tournament. Repeating a request changes nothing more. */
@Singleton
final class Roster {
  /** A player's own id has no dash. */
  private static final String NAMED = "named-";

  private static final int ID_LENGTH = 8;

  private interface Change {
    /** Whether anything changed. */
    boolean make(Sql sql, Tournament tournament, List<Entrant> entrants) throws SQLException;
  }

  private final PlayerWrites writes;
  private final Secrets secrets;
  private final InstantSource wall;

  Roster(PlayerWrites writes, Secrets secrets, InstantSource wall) {
    this.writes = writes;
    this.secrets = secrets;
    this.wall = wall;
  }

  /** Enters a player, or brings back one who withdrew or was absent. */
  void join(String id, Caller caller, String code) {
    change(
        id,
        caller.id(),
        (sql, tournament, entrants) -> {
          Plan plan = tournament.plan();
          if (plan.terms().rated()) {
            caller.checkAccount();
          }
          caller.checkMayMeet(Stream.of(tournament.organiser()));
          Entrant known = find(entrants, caller.id()).orElse(null);
          if (known == null) {
            checkCode(tournament, caller, code);
            if (!tournament.runsItself() && !writes.mayPlay(sql, tournament.organiser())) {
              throw Refused.conflict(
                  "player-unavailable", "The organiser cannot run this tournament now.");
            }
            Integer rating =
                ShownRating.of(sql, caller.player(), plan.settings().rule(), wall.millis())
                    .map(ShownRating::rating)
                    .orElse(null);
            return enter(sql, tournament, entrants, caller.id(), null, rating);
          }
          if (known.state() == Participation.REMOVED) {
            throw Refused.forbidden(
                "removed", "The organiser has removed you from this tournament.");
          }
          return EntrantStore.move(sql, id, caller.id(), known.state(), Participation.ACTIVE);
        });
  }

  void leave(String id, String player) {
    change(id, player, (sql, tournament, entrants) -> EntrantStore.withdraw(sql, id, player));
  }

  /** Enters someone who plays at a real board, and needs no browser. */
  void add(String id, Caller organiser, String name, @Nullable Integer rating) {
    String newId = NAMED + secrets.id(ID_LENGTH);
    change(
        id,
        organiser.id(),
        (sql, tournament, entrants) -> {
          checkMayName(tournament, organiser, entrants, newId, name);
          return enter(sql, tournament, entrants, newId, name, rating);
        });
  }

  /** Mends a typed name, even after the end, or the rating that seeds a player at real boards. */
  void describe(
      String id,
      Caller organiser,
      String player,
      Optional<String> name,
      UnaryOperator<Optional<Integer>> newRating) {
    writes
        .write(
            organiser.id(),
            TournamentStore.KEYS,
            sql -> {
              Tournament tournament = TournamentStore.find(sql, id);
              List<Entrant> entrants = EntrantStore.of(sql, id);
              Entrant known = entered(entrants, player);
              checkIsOverTheBoard(tournament);
              if (name.isPresent()) {
                if (known.name() == null) {
                  throw Refused.invalid("Only a \"name\" that you typed can be changed.");
                }
                checkMayName(tournament, organiser, entrants, player, name.get());
              }
              Optional<Integer> before = Optional.ofNullable(known.rating());
              Optional<Integer> rating = newRating.apply(before);
              EntrantStore.describe(
                  sql, id, player, name.orElse(known.name()), rating.orElse(null));
              if (!rating.equals(before)) {
                PairingStore.dropDraft(sql, id);
              }
              TournamentStore.wake(sql, id);
              return id;
            })
        .join();
  }

  void remove(String id, String organiser, String player) {
    change(
        id,
        organiser,
        (sql, tournament, entrants) -> {
          Entrant known = find(entrants, player).orElse(null);
          // A name that was mistyped leaves no trace, and a player stays barred.
          return known != null
              && ((known.name() != null && EntrantStore.forget(sql, id, player))
                  || EntrantStore.move(sql, id, player, known.state(), Participation.REMOVED));
        });
  }

  /** Undoes a removal or an absence. A withdrawal is the player's own to undo. */
  void readmit(String id, String organiser, String player) {
    change(
        id,
        organiser,
        (sql, tournament, entrants) -> {
          Entrant known = entered(entrants, player);
          if (known.name() == null && !writes.mayPlay(sql, player)) {
            throw Refused.conflict("entrants-unfit", "This player can no longer play here.");
          }
          return known.state() != Participation.WITHDRAWN
              && EntrantStore.move(sql, id, player, known.state(), Participation.ACTIVE);
        });
  }

  static Refused full(Tournament tournament) {
    int most = tournament.system().maxPlayers();
    return Refused.conflict("tournament-full", "This tournament takes " + most + " players.");
  }

  private void change(String id, String actor, Change change) {
    writes
        .write(
            actor,
            TournamentStore.KEYS,
            sql -> {
              Tournament tournament = TournamentStore.find(sql, id);
              tournament.checkNotOver();
              if (change.make(sql, tournament, EntrantStore.of(sql, id))) {
                TournamentStore.changed(sql, id);
              }
              return id;
            })
        .join();
  }

  private static void checkCode(Tournament tournament, Caller caller, String code) {
    String wanted = tournament.plan().entryCode();
    if (wanted != null
        && !wanted.equalsIgnoreCase(code.strip())
        && !caller.id().equals(tournament.organiser())) {
      throw Refused.forbidden(
          "wrong-code", "Send this tournament's entry \"code\", from its organiser.");
    }
  }

  private void checkMayName(
      Tournament tournament, Caller organiser, List<Entrant> entrants, String player, String name) {
    checkIsOverTheBoard(tournament);
    if (tournament.plan().listed()) {
      organiser.checkMaySpeak(wall.millis());
    }
    if (entrants.stream()
        .anyMatch(other -> !other.id().equals(player) && name.equalsIgnoreCase(other.name()))) {
      throw Refused.conflict("already-entered", "Someone of this name has been added already.");
    }
  }

  private static void checkIsOverTheBoard(Tournament tournament) {
    if (!tournament.plan().overTheBoard()) {
      throw Refused.invalid(
          "Only a tournament that is \"overTheBoard\" takes players' names and ratings.");
    }
  }

  private static Optional<Entrant> find(List<Entrant> entrants, String player) {
    return entrants.stream().filter(entrant -> entrant.id().equals(player)).findFirst();
  }

  private static Entrant entered(List<Entrant> entrants, String player) {
    return find(entrants, player)
        .orElseThrow(() -> Refused.notFound("Nobody with this id has entered."));
  }

  private static boolean enter(
      Sql sql,
      Tournament tournament,
      List<Entrant> entrants,
      String player,
      @Nullable String name,
      @Nullable Integer rating)
      throws SQLException {
    if (entrants.size() >= tournament.system().maxPlayers()) {
      throw full(tournament);
    }
    EntrantStore.add(sql, tournament.id(), player, name, rating);
    return true;
  }
}

package dev.omok.server.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.tournament.Tournament.Pause;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates tournaments, changes their plans, and reopens them. */
@Singleton
final class Planner {
  private final PlayerWrites writes;
  private final InstantSource wall;

  Planner(PlayerWrites writes, InstantSource wall) {
    this.writes = writes;
    this.wall = wall;
  }

  void create(String id, String organiser, Plan plan, @Nullable Long startsAt) {
    Sql.Work<String> work =
        sql -> {
          TournamentStore.create(sql, id, organiser, plan, wall.millis());
          TournamentStore.schedule(sql, id, startsAt, null);
          TournamentStore.wake(sql, id);
          return id;
        };
    (plan.listed() ? writes.speak(organiser, List.of(), work) : writes.write(organiser, work))
        .join();
  }

  void change(String id, Caller organiser, JsonNode changes) {
    writes
        .write(
            organiser.id(),
            TournamentStore.KEYS,
            sql -> {
              Tournament before = TournamentStore.find(sql, id);
              PlanRequest asked = PlanRequest.patched(before.plan(), changes);
              Plan plan = asked.plan(id);
              if (showsNewWords(before.plan(), plan)) {
                organiser.checkMaySpeak(wall.millis());
              }
              TournamentStore.savePlan(sql, id, plan);
              Tournament after = TournamentStore.find(sql, id);
              checkFits(sql, before, after);
              if (changes.has("startsAt")) {
                before.checkNotOver();
                TournamentStore.schedule(
                    sql, id, asked.start(wall.millis()), pauseAfterNewTime(before, asked));
              } else if (before.round() > 0 && changesPace(before.plan(), plan)) {
                TournamentStore.schedule(sql, id, null, before.pause());
              }
              if (!after.system().equals(before.system())) {
                replan(sql, before, plan);
              }
              TournamentStore.wake(sql, id);
              return id;
            })
        .join();
  }

  /** The next round then waits for the organiser to start it. */
  void reopen(String id, String organiser) {
    writes
        .write(
            organiser,
            TournamentStore.KEYS,
            sql -> {
              Tournament tournament = TournamentStore.find(sql, id);
              if (tournament.ending() != null) {
                reopen(sql, tournament);
              }
              return id;
            })
        .join();
  }

  private void reopen(Sql sql, Tournament tournament) throws SQLException {
    String id = tournament.id();
    TournamentStore.reopen(sql, id, tournament.round() == 0 ? null : Pause.UNTIL_WORD);
    for (Entrant entrant : EntrantStore.of(sql, id)) {
      if (entrant.name() == null && !writes.mayPlay(sql, entrant.id())) {
        EntrantStore.withdraw(sql, id, entrant.id());
      }
    }
    TournamentStore.changed(sql, id);
  }

  /** A tournament that now has all its rounds ends, and one that no longer has goes on. */
  private void replan(Sql sql, Tournament before, Plan plan) throws SQLException {
    PairingStore.dropDraft(sql, before.id());
    if (plan.system() != before.plan().system()) {
      PairingStore.dropEdits(sql, before.id());
    }
    if (TournamentStore.ledger(sql, before.id()).isComplete()) {
      TournamentStore.schedule(sql, before.id(), null, null);
    } else if (before.ending() == Tournament.EndCause.COMPLETE) {
      reopen(sql, before);
    }
  }

  /** Taking the time away must not make an automatic round start by itself instead. */
  private static @Nullable Pause pauseAfterNewTime(Tournament before, PlanRequest asked) {
    if (before.round() == 0 || before.pause() == null) {
      return null;
    }
    return asked.startsAt().isPresent() ? Pause.USUAL : Pause.UNTIL_WORD;
  }

  private static boolean changesPace(Plan before, Plan after) {
    return before.automatic() != after.automatic() || before.pauseSeconds() != after.pauseSeconds();
  }

  private static boolean showsNewWords(Plan before, Plan after) {
    return after.listed()
        && !(before.listed()
            && before.name().equals(after.name())
            && before.description().equals(after.description()));
  }

  private static void checkFits(Sql sql, Tournament before, Tournament after) throws SQLException {
    Plan was = before.plan();
    Plan plan = after.plan();
    boolean sameKind =
        was.system() == plan.system()
            && was.overTheBoard() == plan.overTheBoard()
            && PlanRequest.TournamentGame.of(was).equals(PlanRequest.TournamentGame.of(plan));
    if (before.round() > 0 && !sameKind) {
      throw Refused.conflict(
          "round-started",
          "\"system\", \"game\" and \"overTheBoard\" cannot change once a round has started.");
    }
    if (plan.system() == SystemName.SWISS && plan.rounds() < before.round()) {
      throw Refused.conflict(
          "round-started",
          "\"rounds\" must be at least the " + before.round() + " that have started.");
    }
    if (plan.cycles() < was.cycles() && hasReturnGames(sql, before.id())) {
      throw Refused.conflict("round-started", "\"cycles\" cannot fall once two have met twice.");
    }
    if (!sameKind) {
      checkEntrantsFit(sql, after);
    }
  }

  private static boolean hasReturnGames(Sql sql, String id) throws SQLException {
    List<List<String>> games =
        TournamentStore.ledger(sql, id).started().stream()
            .filter(fixture -> !fixture.pairing().isBye())
            .map(fixture -> fixture.pairing().players().stream().sorted().toList())
            .toList();
    return games.stream().distinct().count() < games.size();
  }

  private static void checkEntrantsFit(Sql sql, Tournament tournament) throws SQLException {
    Plan plan = tournament.plan();
    List<Entrant> entrants = EntrantStore.of(sql, tournament.id());
    if (entrants.size() > tournament.system().maxPlayers()) {
      throw Roster.full(tournament);
    }
    var players = PlayerStore.lookUp(sql, entrants.stream().map(Entrant::id));
    for (Entrant entrant : entrants) {
      boolean fits =
          entrant.name() == null
              ? !plan.terms().rated() || players.apply(entrant.id()).hasAccount()
              : plan.overTheBoard();
      if (entrant.isActive() && !fits) {
        throw Refused.conflict(
            "entrants-unfit",
            "Players who were added by name need real boards, and a rated tournament needs accounts. Remove those players first.");
      }
    }
  }
}

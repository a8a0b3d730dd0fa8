package dev.omok.server.tournament;

import dev.omok.core.game.Game;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.Secrets;
import dev.omok.server.push.outbox.Notice;
import dev.omok.server.push.outbox.Outbox;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;

/** Puts a round on its boards, as a draft or with its games. */
@Singleton
final class RoundStarter {
  private final GameStore games;
  private final Secrets secrets;
  private final InstantSource wall;

  RoundStarter(GameStore games, Secrets secrets, InstantSource wall) {
    this.games = games;
    this.secrets = secrets;
    this.wall = wall;
  }

  static void draft(Sql sql, String id, List<Encounter> round) throws SQLException {
    PairingStore.saveNextRound(sql, id, boards(round));
    TournamentStore.touch(sql, id);
  }

  void start(Sql sql, Tournament tournament, List<Encounter> round, long serviceTime)
      throws SQLException {
    Plan plan = tournament.plan();
    List<Fixture> fixtures = new ArrayList<>();
    List<String> gameIds = new ArrayList<>();
    for (Fixture board : boards(round)) {
      Pairing pairing = board.pairing();
      if (pairing.second() == null || plan.overTheBoard()) {
        fixtures.add(board);
        continue;
      }
      String gameId = GameIds.next(secrets);
      games.create(
          sql,
          gameId,
          false,
          Game.between(
              pairing.first(), pairing.second(), plan.settings(), plan.terms(), serviceTime));
      gameIds.add(gameId);
      fixtures.add(new Fixture(board.round(), board.board(), pairing, gameId, null, null));
    }
    if (plan.listed()) {
      GameStore.setTournamentListed(sql, gameIds, true);
    }
    for (Fixture fixture : fixtures) {
      tell(sql, tournament, fixture);
    }
    PairingStore.saveNextRound(sql, tournament.id(), fixtures);
    PairingStore.saveEdits(sql, tournament.id(), tournament.round() + 1, List.of());
    TournamentStore.startRound(sql, tournament.id(), wall.millis());
  }

  /** Whoever has switched rounds off is still told of their turn in a slow game. */
  private void tell(Sql sql, Tournament tournament, Fixture fixture) throws SQLException {
    String gameId = fixture.gameId();
    Notice.Round round =
        new Notice.Round(tournament.id(), tournament.plan().name(), fixture.round());
    for (String player : fixture.pairing().players()) {
      List<Notice> choices =
          new ArrayList<>(List.of(new Notice(Notice.Kind.ROUND, gameId, 0, round)));
      if (gameId != null
          && tournament.plan().settings().isSlow()
          && player.equals(fixture.pairing().first())) {
        choices.add(new Notice(Notice.Kind.TURN, gameId, 1));
      }
      Outbox.add(sql, player, wall.millis() + Outbox.TIME_TO_OPEN.toMillis(), choices);
    }
  }

  private static List<Fixture> boards(List<Encounter> round) {
    List<Fixture> boards = new ArrayList<>();
    for (Encounter each : round) {
      if (each.result() != PairingResult.ROUND_OFF) {
        boards.add(
            new Fixture(
                each.round(), boards.size() + 1, each.pairing(), null, each.result(), null));
      }
    }
    return boards;
  }
}

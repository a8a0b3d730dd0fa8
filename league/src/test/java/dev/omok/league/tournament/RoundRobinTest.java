package dev.omok.league.tournament;

import static dev.omok.league.tournament.Tables.rows;
import static dev.omok.league.tournament.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
  private static final RoundRobin ONCE = new RoundRobin(1);
  private static final RoundRobin TWICE = new RoundRobin(2);

  @Test
  void anUnchangedFieldMeetsInTheFewestRoundsWithEvenSeats() {
    for (int players = 2; players <= 25; players++) {
      Club club = new Club(players, players);
      assertThat(ONCE.rounds(club.table())).isEqualTo(players - 1 + players % 2);

      playOut(club, ONCE);

      assertThat(club.rounds).isEqualTo(players - 1 + players % 2);
      for (String player : club.field) {
        assertThat(Math.abs(SeatHistory.of(player, club.table()).balance()))
            .isEqualTo(1 - players % 2);
      }
    }
  }

  @Test
  void playedTwiceEachGameIsReturnedAndNobodyHasASeatThreeTimesRunning() {
    for (int players = 2; players <= 16; players++) {
      Club club = new Club(players, players);

      playOut(club, TWICE);

      assertThat(club.rounds).isEqualTo(2 * (players - 1 + players % 2));
      assertThat(club.encounters.stream().map(Encounter::pairing).filter(each -> !each.isBye()))
          .hasSize(players * (players - 1))
          .doesNotHaveDuplicates();
      for (String player : club.field) {
        assertThat(club.seats(player)).as("%s of %d", player, players).doesNotContain("FFF", "SSS");
      }
    }
  }

  @Test
  void whoeverComesAndGoesAllWhoStayMeetAndTheOneWhoWinsEveryGameIsFirst() {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      RoundRobin system = seed % 3 == 0 ? TWICE : ONCE;
      Club club = new Club(3 + seed % 9, seed);
      int entersAfter = random.nextInt(3);
      String champion = null;
      while (champion == null || !system.isComplete(club.table())) {
        champion = champion == null && club.rounds == entersAfter ? club.enter() : champion;
        String winner = champion;
        club.play(
            club.next(system).orElseThrow(),
            game ->
                game.first().equals(winner)
                        || (!game.second().equals(winner) && random.nextBoolean())
                    ? PairingResult.FIRST
                    : PairingResult.SECOND);
        String leaver = club.field.get(random.nextInt(club.field.size()));
        if (random.nextInt(4) == 0 && !leaver.equals(champion) && club.present.size() > 3) {
          club.present.remove(leaver);
        }
      }

      assertAllHaveMet(club, system);
      assertThat(system.standings(club.table()).stream().filter(row -> row.rank() == 1))
          .as("seed %d", seed)
          .extracting(Placing::player)
          .containsExactly(champion);
    }
  }

  @Test
  void aWithdrawalAddsNoRound() {
    for (int players = 4; players <= 12; players++) {
      Club club = new Club(players, players);
      club.present.remove(1);

      playOut(club, ONCE);

      assertThat(club.rounds).isLessThanOrEqualTo(players - 1 + players % 2);
    }
  }

  @Test
  void aRoundWithoutAnOpponentScoresNothingAndBergerPartsTies() {
    Crosstable table =
        table("a b c d", "a 0-1 b, c 1-0 d", "a +- c, b 0-1 d", "a 1-0 d, b 1-0 c", "a bye");

    assertThat(rows(ONCE.standings(table)))
        .containsExactly(
            "1 b 2.0 4.0 3.0", "2 a 2.0 4.0 2.0", "3 d 1.0 5.0 2.0", "4 c 1.0 5.0 1.0");
  }

  @Test
  void whoeverLeavesBeforeHalfOfTheirGamesCountsForNobody() {
    List<Placing> standings =
        ONCE.standings(table("a b c (d)", "a 0-1 d, b = c", "a 1-0 b, c bye", "c = a, b bye"));

    assertThat(standings).extracting(Placing::player).containsExactly("a", "c", "b", "d");
    assertThat(standings).extracting(Placing::score).containsExactly(1.5, 1.0, 0.5, 0.0);
    assertThat(standings).extracting(Placing::annulled).containsExactly(false, false, false, true);
  }

  @Test
  void whoeverLeavesLaterForfeitsTheRest() {
    Crosstable table = table("a b c (d)", "a 0-1 d, b = c", "d 1-0 b, c 0-1 a", "a = b, c bye");

    assertThat(ONCE.isComplete(table)).isTrue();
    assertThat(rows(ONCE.standings(table)).stream().map(row -> row.substring(0, 7)))
        .containsExactly("1 d 2.0", "2 c 1.5", "3 a 1.5", "4 b 1.0");
  }

  @Test
  void goingHomeTakesBackNoWinByForfeit() {
    Crosstable table =
        table("((a)) b c (d)", "a 1-0 b, c 1-0 d", "a 1-0 c, b 1-0 d", "b 1-0 c, a bye");

    assertThat(rows(ONCE.standings(table)).stream().map(row -> row.substring(0, 7)))
        .containsExactly("1 a 3.0", "2 b 2.0", "3 c 1.0", "4 d 0.0");
  }

  @Test
  void aPlayerWhoIsLeftAloneWaitsForTheOthers() {
    assertThat(ONCE.isComplete(table("a (b) (c)", "a 1-0 b, c bye"))).isFalse();
    assertThat(ONCE.isComplete(table("a (b)", "a +- b"))).isTrue();
  }

  private static void playOut(Club club, RoundRobin system) {
    while (!system.isComplete(club.table())) {
      club.play(club.next(system).orElseThrow());
    }
    assertAllHaveMet(club, system);
  }

  private static void assertAllHaveMet(Club club, RoundRobin system) {
    Crosstable table = club.table();
    for (String one : club.present) {
      assertThat(club.present)
          .allMatch(
              other -> one.equals(other) || table.between(one, other).size() == system.cycles());
    }
  }
}

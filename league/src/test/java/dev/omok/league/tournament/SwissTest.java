package dev.omok.league.tournament;

import static dev.omok.league.tournament.Tables.round;
import static dev.omok.league.tournament.Tables.rows;
import static dev.omok.league.tournament.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwissTest {
  private static final Swiss FIVE_ROUNDS = new Swiss(5, 0);

  @Test
  void upToEightPlayersEveryRoundIsAsGoodAsTheBestOfAll() {
    int[] hardCases = new int[4];
    for (int seed = 0; seed < 420; seed++) {
      Club club = new Club(2 + seed % 7, seed);
      Swiss swiss = new Swiss(3 + seed % 4, seed);
      while (!swiss.isComplete(club.table())) {
        Optional<List<Pairing>> round = club.next(swiss);
        SlowSwiss slow = new SlowSwiss(club, swiss.planned());
        Optional<List<Long>> best = slow.best();
        assertThat(round.map(slow::cost)).as("seed %d", seed).isEqualTo(best);
        if (round.isEmpty()) {
          break;
        }
        for (int rule = 0; rule < hardCases.length; rule++) {
          hardCases[rule] += best.orElseThrow().get(rule) > 0 ? 1 : 0;
        }
        club.playWithNoShows(round.get());
        club.shuffle(8);
      }
    }
    assertThat(hardCases)
        .as("rounds were lost, and each rule for the bye had to yield")
        .doesNotContain(0);
  }

  @Test
  void inALargerFieldNoRuleHasToYieldWhoeverComesAndGoes() {
    for (int players = 24; players < 200; players += players / 5) {
      holdsEveryRule(new Club(players, players));
    }
    holdsEveryRule(new Club(200, 200));
  }

  @Test
  void inAMiddlingFieldNobodyMeetsTwiceOrGetsASecondBye() {
    for (int seed = 0; seed < 150; seed++) {
      Club club = new Club(9 + seed % 15, seed);
      while (!FIVE_ROUNDS.isComplete(club.table())) {
        club.playWithNoShows(club.next(FIVE_ROUNDS).orElseThrow());
        club.shuffle(24);
      }
      assertNothingRepeats(club);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12})
  void aThousandEventsAllReachTheirLastRound(int players) {
    int most = CircleSchedule.rounds(players);
    for (int seed = 0; seed < 1000; seed++) {
      playsOut(new Club(players, seed), seed % 4 == 0 ? most : Math.min(5, most));
    }
  }

  @Test
  void fortyRoundsOfFortyOnePlayersArePairedToo() {
    playsOut(new Club(41, 1), 40);
  }

  @Test
  void theUpperHalfMeetsTheLowerByRatingAndTheLastHasTheBye() {
    assertThat(next(table("a b c d e f g h i")))
        .isEqualTo(round(1, "a v e, f v b, c v g, h v d, i bye"));
    assertThat(next(table("a b c d e f g h", "a 1-0 e, f 0-1 b, c 1-0 g, h 0-1 d")))
        .isEqualTo(round(2, "d v a, b v c, e v h, g v f"));
  }

  @Test
  void theByeGoesToTheLowestScoreThatHasWonNothingWithoutPlaying() {
    Crosstable table = table("a b c d e f g", "a 1-0 b, c = d, e +- f, g bye");

    assertThat(next(table)).last().isIn(round(2, "b bye, f bye"));
    assertThat(
            next(
                table(
                    "a (b) c d e (f) g",
                    "a 1-0 b, c 1-0 d, e +- f, g bye",
                    "d 1-0 a, g 1-0 e, c half")))
        .last()
        .isIn(round(3, "a bye, d bye"));
  }

  @Test
  void aForfeitedGameCanBePairedAgain() {
    assertThat(next(table("a b", "a +- b"))).hasSize(1);
    assertThat(NextRound.of(FIVE_ROUNDS, table("a b", "a 1-0 b"), List.of())).isEmpty();
  }

  @Test
  void anOpponentWhoLeftCountsWithDrawsAndAnUnplayedRoundWithOnesOwnScore() {
    Crosstable table =
        table(
            "a b c (d) e", "a 1-0 d, b 1-0 c, e bye", "a 0-1 b, e +- c", "e 1-0 b, c half, a bye");

    assertThat(rows(FIVE_ROUNDS.standings(table)))
        .containsExactly(
            "1 e 3.0 4.0 4.0",
            "2 b 2.0 5.5 2.5",
            "3 a 2.0 4.5 2.5",
            "4 c 0.5 3.0 0.25",
            "5 d 0.0 2.0 0.0");
  }

  @Test
  void playersWhoAreLevelShareARank() {
    assertThat(FIVE_ROUNDS.standings(table("a b c d", "a 1-0 b, c 1-0 d")))
        .extracting(Placing::rank)
        .containsExactly(1, 1, 3, 3);
  }

  @Test
  void theSameQuestionGetsTheSameAnswer() {
    Club club = new Club(31, 1);
    club.play(club.next(FIVE_ROUNDS).orElseThrow());

    assertThat(club.next(FIVE_ROUNDS)).isEqualTo(club.next(FIVE_ROUNDS));
  }

  private static void holdsEveryRule(Club club) {
    Swiss swiss = new Swiss(7, 0);
    while (!swiss.isComplete(club.table())) {
      Crosstable before = club.table();
      List<Pairing> round = club.next(swiss).orElseThrow();
      List<String> fit =
          club.present.stream()
              .filter(
                  one ->
                      before.of(one).stream()
                          .allMatch(each -> each.isPlayed() || each.pointsOf(one) == 0))
              .toList();
      for (Pairing pairing : round) {
        if (pairing.isBye()) {
          assertThat(fit)
              .contains(pairing.first())
              .allMatch(other -> before.points(other) >= before.points(pairing.first()));
        } else {
          assertThat(SlowSwiss.breaks(club.seats(pairing.first()), "F")).isFalse();
          assertThat(SlowSwiss.breaks(club.seats(pairing.second()), "S")).isFalse();
        }
      }
      assertNoSwapBringsScoresCloser(round, club, swiss);
      club.playWithNoShows(round);
      club.shuffle(200);
    }
    assertNothingRepeats(club);
  }

  /** Two first seats could change opponents without changing anybody's seat. */
  private static void assertNoSwapBringsScoresCloser(List<Pairing> round, Club club, Swiss swiss) {
    Crosstable table = club.table();
    List<Pairing> games = round.stream().filter(pairing -> !pairing.isBye()).toList();
    for (Pairing one : games) {
      for (Pairing other : games) {
        double firsts = table.points(one.first()) - table.points(other.first());
        double seconds = table.points(one.second()) - table.points(other.second());
        assertThat(
                firsts * seconds < 0
                    && swiss.mayMeet(one.first(), other.second(), table)
                    && swiss.mayMeet(other.first(), one.second(), table))
            .isFalse();
      }
    }
  }

  private static void playsOut(Club club, int rounds) {
    Swiss swiss = new Swiss(rounds, 0);
    while (!swiss.isComplete(club.table())) {
      club.play(club.next(swiss).orElseThrow());
    }
    assertNothingRepeats(club);
  }

  private static void assertNothingRepeats(Club club) {
    List<Set<String>> gamesAndByes =
        club.encounters.stream()
            .filter(each -> !each.isForfeit())
            .map(each -> Set.copyOf(each.pairing().players()))
            .toList();
    assertThat(Set.copyOf(gamesAndByes)).hasSameSizeAs(gamesAndByes);
  }

  private static List<Encounter> next(Crosstable table) {
    return NextRound.of(new Swiss(3, 0), table, List.of()).orElseThrow();
  }
}

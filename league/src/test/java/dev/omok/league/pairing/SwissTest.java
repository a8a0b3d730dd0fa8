package dev.omok.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SwissTest {
  @Test
  void upToTenPlayersEveryRoundIsAsGoodAsTheBestOfAllAndEndsOnlyWhenNoneIsLeft() {
    int secondByes = 0;
    int deadEnds = 0;
    for (int seed = 0; seed < 540; seed++) {
      Club club = new Club(2 + seed % 9, seed);
      while (true) {
        Optional<List<Pairing>> round = Swiss.pair(club.present, club.history());
        SlowSwiss slow = new SlowSwiss(club.present, club.encounters);
        assertThat(round.map(slow::cost)).as("seed %d", seed).isEqualTo(slow.best());
        if (round.isEmpty()) {
          deadEnds += club.present.size() > 1 ? 1 : 0;
          break;
        }
        secondByes += slow.cost(round.get()).byes() > 0 ? 1 : 0;
        club.play(round.get());
        club.shuffle(10);
      }
    }
    assertThat(List.of(secondByes, deadEnds))
        .as("the hard cases came up")
        .allMatch(count -> count > 5);
  }

  @Test
  void fromTwoToTwoHundredPlayersNobodyMeetsTwiceOrGetsASecondBye() {
    for (int players = 2; players <= 200; players += 1 + players / 12) {
      playOut(players);
    }
    playOut(200);
  }

  private static void playOut(int players) {
    Club club = new Club(players, players);
    // While each player has met under half of the others, a pairing without a second bye exists.
    for (int round = 0; round < 7 && 2 * round + 2 <= club.present.size(); round++) {
      List<Pairing> pairings = Swiss.pair(club.present, club.history()).orElseThrow();
      assertThat(pairings.stream().filter(Pairing::isBye)).hasSize(club.present.size() % 2);
      club.play(pairings);
      club.shuffle(200);
    }
    assertThat(club.encounters.stream().map(Encounter::pairing).filter(Pairing::isBye))
        .doesNotHaveDuplicates();
  }

  @Test
  void winnersMeetOnTheFirstBoardAndTheByeGoesToALoser() {
    History history =
        new History(
            List.of(
                new Encounter(new Pairing("ann", "bo"), 1, 0),
                new Encounter(new Pairing("cy", "di"), 0, 1),
                Encounter.bye("ed")));

    List<Pairing> round = Swiss.pair(List.of("ann", "bo", "cy", "di", "ed"), history).orElseThrow();

    assertThat(round.get(0).players()).isSubsetOf("ann", "di", "ed");
    assertThat(round.get(2)).isIn(Pairing.bye("bo"), Pairing.bye("cy"));
  }

  @Test
  void theSameQuestionGetsTheSameAnswer() {
    Club club = new Club(31, 1);
    club.play(Swiss.pair(club.present, club.history()).orElseThrow());

    assertThat(Swiss.pair(club.present, club.history()))
        .isEqualTo(Swiss.pair(club.present, club.history()));
  }
}

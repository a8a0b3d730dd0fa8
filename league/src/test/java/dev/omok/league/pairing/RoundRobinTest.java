package dev.omok.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
  @Test
  void anUnchangedFieldMeetsInTheFewestRoundsWithEvenSeatsAndByes() {
    for (int players = 2; players <= 25; players++) {
      Club club = new Club(players, players);

      assertThat(playOut(club, 0)).isEqualTo(RoundRobin.rounds(players));

      History history = club.history();
      for (String player : club.field) {
        assertThat(history.byes(player)).isEqualTo(players % 2);
        assertThat(Math.abs(history.seatBalance(player))).isEqualTo(1 - players % 2);
      }
    }
  }

  @Test
  void whoeverComesAndGoesAllWhoStayMeetOnce() {
    for (int seed = 0; seed < 200; seed++) {
      playOut(new Club(2 + seed % 12, seed), 6);
    }
  }

  @Test
  void aWithdrawalAddsNoRound() {
    for (int players = 4; players <= 12; players++) {
      Club club = new Club(players, players);
      club.present.remove(1);

      assertThat(playOut(club, 0)).isLessThanOrEqualTo(RoundRobin.rounds(players));
    }
  }

  private static int playOut(Club club, int restlessRounds) {
    for (int round = 1; ; round++) {
      History history = club.history();
      Optional<List<Pairing>> pairings =
          RoundRobin.pair(club.field, Set.copyOf(club.present), round, history);
      if (pairings.isEmpty()) {
        club.present.forEach(
            one ->
                assertThat(club.present)
                    .allMatch(other -> one.equals(other) || history.haveMet(one, other)));
        return round - 1;
      }
      club.play(pairings.get());
      if (round <= restlessRounds) {
        club.shuffle(20);
      }
    }
  }
}

package dev.omok.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.league.tournament.PairingResult;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentJsonTest {
  @Test
  void theRecentFormOfALargeTournamentHasItsLatestRoundAndItsOpenGames() {
    var seat = new TournamentJson.EntrantId("a");
    var pairings =
        IntStream.range(0, 500)
            .mapToObj(
                i ->
                    new TournamentJson.FixtureJson(
                        1 + i / 100,
                        1 + i % 100,
                        null,
                        seat,
                        Optional.of(seat),
                        i == 7 ? null : PairingResult.DRAW,
                        null))
            .toList();
    var heading =
        new TournamentJson.TournamentHeading(
            "", "", null, null, null, true, true, null, 5, null, Optional.empty(), 200);

    TournamentJson recent =
        new TournamentJson(heading, null, null, 1, pairings, null, null, null).recent();

    assertThat(recent.fromRound()).isEqualTo(5);
    assertThat(recent.pairings()).hasSize(101).startsWith(pairings.get(7), pairings.get(400));
  }
}

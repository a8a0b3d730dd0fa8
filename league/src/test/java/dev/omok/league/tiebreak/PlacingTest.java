package dev.omok.league.tiebreak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.league.pairing.Encounter;
import dev.omok.league.pairing.History;
import dev.omok.league.pairing.Pairing;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacingTest {
  @Test
  void scoreComesFirstThenBuchholzThenBerger() {
    History history =
        new History(
            List.of(
                game("ann", "bo", 1),
                game("cy", "di", 0.5),
                Encounter.bye("ed"),
                game("ed", "ann", 0),
                game("bo", "cy", 1),
                Encounter.bye("di")));

    assertThat(Placing.of(List.of("ed", "di", "cy", "bo", "ann", "late"), history))
        .containsExactly(
            new Placing(1, "ann", 2, 2, 2),
            new Placing(2, "di", 1.5, 0.5, 0.25),
            new Placing(3, "bo", 1, 2.5, 0.5),
            new Placing(4, "ed", 1, 2, 0),
            new Placing(5, "cy", 0.5, 2.5, 0.75),
            new Placing(6, "late", 0, 0, 0));
  }

  @Test
  void bergerPartsThoseWhoMetEveryoneAndScoredTheSame() {
    History history =
        new History(
            List.of(
                game("ann", "bo", 0),
                game("cy", "di", 1),
                game("ann", "cy", 1),
                game("bo", "di", 0),
                game("ann", "di", 1),
                game("bo", "cy", 1)));

    assertThat(Placing.of(List.of("ann", "bo", "di", "cy"), history))
        .extracting(Placing::player)
        .containsExactly("bo", "ann", "di", "cy");
  }

  @Test
  void playersWhoAreLevelShareARank() {
    History history = new History(List.of(game("ann", "bo", 1), game("cy", "di", 1)));

    assertThat(Placing.of(List.of("ann", "bo", "cy", "di"), history))
        .extracting(Placing::rank)
        .containsExactly(1, 1, 3, 3);
  }

  private static Encounter game(String first, String second, double score) {
    return new Encounter(new Pairing(first, second), score, 1 - score);
  }
}

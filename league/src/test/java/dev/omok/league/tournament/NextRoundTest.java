package dev.omok.league.tournament;

import static dev.omok.league.tournament.Tables.round;
import static dev.omok.league.tournament.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NextRoundTest {
  @Test
  void aWholeRoundByHandStaysAsItWasGiven() {
    assertThat(next(table("a b c d e f g"), "d v c, b v a, e bye, f half, g off"))
        .isEqualTo(round(1, "d v c, b v a, e bye, f half, g off"));
  }

  @Test
  void aLatecomerPlaysWhoeverHadTheByeAndTheOtherEditsStay() {
    assertThat(next(table("a b c d late"), "b v a, c bye, d half"))
        .isEqualTo(round(1, "b v a, c v late, d half"));
  }

  @Test
  void onlyTheGameOfWhoeverLeftIsPairedAfresh() {
    assertThat(next(table("a b c (d) e"), "b v a, d v c, e bye"))
        .isEqualTo(round(1, "b v a, c v e"));
  }

  @Test
  void anEditYieldsWhenTheOthersCouldOnlyRepeatAGame() {
    Crosstable table = table("a b c d (e)", "a 1-0 b, c 1-0 e, d bye");

    assertThat(next(table, "c v d"))
        .noneMatch(game -> game.pairing().equals(new Pairing("c", "d")));
  }

  @Test
  void aRoundWithoutAGameIsNone() {
    assertThat(NextRound.of(new Swiss(3, 0), table("a b"), round(1, "a half"))).isEmpty();
  }

  private static List<Encounter> next(Crosstable table, String edits) {
    return NextRound.of(new Swiss(2, 0), table, round(table.rounds() + 1, edits)).orElseThrow();
  }
}

package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsTest {
  private final Table swap2 =
      Table.of(Rule.STANDARD, 15, Opening.SWAP2, new TimeControl.Fischer(60, 2));

  @ParameterizedTest
  @CsvSource({"PRO, j10, k8", "LONG_PRO, k11, l8"})
  void theFirstStoneIsCentralAndTheThirdIsNot(Opening opening, String tooNear, String farEnough) {
    Table table = Table.untimed(opening);
    assertThat(table.refusal(OPENER, table.move("h9"))).isEqualTo(Refusal.OUTSIDE_ZONE);
    table.play("h8 h9");

    assertThat(table.refusal(OPENER, table.move(tooNear))).isEqualTo(Refusal.OUTSIDE_ZONE);
    assertThat(table.play(farEnough).game.zone()).isEmpty();
  }

  @Test
  void aBoardTooSmallForTheOpeningIsRefused() {
    assertThatThrownBy(() -> new Settings(Rule.STANDARD, 8, Opening.LONG_PRO, TimeControl.NONE))
        .hasMessageContaining("from 9 to 26");
  }

  @Test
  void theOpenerPlacesThreeStonesAndTheGuestMustChoose() {
    swap2.play("h8 h9 j10");

    assertThat(swap2.game.stones()).extracting(Stone::player).containsOnly(OPENER);
    assertThat(swap2.refusal(GUEST, swap2.move("a1"))).isEqualTo(Refusal.CHOICE_NEEDED);
    assertThat(swap2.refusal(OPENER, new Action.Choose(Choice.BLACK)))
        .isEqualTo(Refusal.NOT_YOUR_TURN);
  }

  @ParameterizedTest
  @CsvSource({"BLACK, opener", "WHITE, guest"})
  void whiteMovesNextWhicheverColourTheGuestTakes(Choice choice, String white) {
    swap2.play("h8 h9 j10").does(GUEST, new Action.Choose(choice));

    assertThat(swap2.game.player(Color.WHITE)).contains(white);
    assertThat(swap2.onMove()).isEqualTo(white);
  }

  @Test
  void afterTwoMoreStonesTheOpenerChoosesAndKeepsTheirOwnClock() {
    swap2.play("h8 h9 j10").does(GUEST, new Action.Choose(Choice.PLACE_TWO)).play("a1 a2");
    assertThat(swap2.refusal(OPENER, new Action.Choose(Choice.PLACE_TWO)))
        .isEqualTo(Refusal.NO_CHOICE);

    swap2.waits(10_000).does(OPENER, new Action.Choose(Choice.WHITE)).play("c3");

    assertThat(swap2.game.seatOf(OPENER)).contains(Color.WHITE);
    assertThat(swap2.clock(Color.WHITE)).isEqualTo(52_000);
    assertThat(swap2.clock(Color.BLACK)).isEqualTo(60_000);
  }

  @Test
  void theStonesOfSwap2CannotBeTakenBack() {
    swap2.play("h8 h9 j10").does(GUEST, new Action.Choose(Choice.WHITE)).play("a1");

    assertThat(swap2.refusal(OPENER, new Action.Offer(Proposal.TAKEBACK)))
        .isEqualTo(Refusal.NOTHING_TO_TAKE_BACK);
  }

  @Test
  void theOtherPlayerOpensASwap2Rematch() {
    swap2.play("h8 h9 j10").does(GUEST, new Action.Choose(Choice.BLACK));

    assertThat(Game.replay(swap2.game.rematch(0)).player(Color.BLACK)).contains(GUEST);
  }
}

package dev.omok.core.game;

import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StepsTest {
  @Test
  void swap2NamesEachStepAndWhoTakesIt() {
    Table table = Table.untimed(Opening.SWAP2);
    assertThat(table.play("h8").game.step())
        .contains(new Step.Place(Phase.PLACE_THREE, BLACK, WHITE, null));
    assertThat(table.play("h9 j10").game.step())
        .contains(
            new Step.Choose(
                Phase.CHOOSE_OR_PLACE,
                WHITE,
                WHITE,
                List.of(Choice.BLACK, Choice.WHITE, Choice.PLACE_TWO)));
    assertThat(table.does(GUEST, new Action.Choose(Choice.PLACE_TWO)).play("a1").game.step())
        .contains(new Step.Place(Phase.PLACE_TWO, WHITE, BLACK, null));
    assertThat(table.play("a2").game.choices()).containsExactly(Choice.BLACK, Choice.WHITE);
    assertThat(table.does(OPENER, new Action.Choose(Choice.WHITE)).game.step())
        .contains(new Step.Place(Phase.PLAY, WHITE, WHITE, null));
    assertThat(table.does(OPENER, new Action.Resign()).game.step()).isEmpty();
  }

  @Property(tries = 60, seed = "20261225")
  void aPlayerWhoOnlyFollowsTheStepsGetsThroughAnyOpening(
      @ForAll Opening opening, @ForAll long seed) {
    Random random = new Random(seed);
    Table table = Table.untimed(opening);
    for (int tries = 0; tries < 500 && table.game.nextPly() <= 8; tries++) {
      Step step = table.game.step().orElseThrow();
      assertThat(step.phase().awaitsChoice()).isEqualTo(step instanceof Step.Choose);
      table.act(table.onMove(), table.anyStep(random));
    }
    assertThat(table.game.phase()).isEqualTo(Phase.PLAY);
  }

  @Test
  void aChooserGetsTheColourTheyAskFor() {
    for (Color wanted : Color.values()) {
      Table table = Table.untimed(Opening.SWAP2).play("h8 h9 j10");
      Step.Choose step = (Step.Choose) table.game.step().orElseThrow();
      assertThat(table.does(GUEST, new Action.Choose(step.toPlay(wanted))).game.seatOf(GUEST))
          .contains(wanted);
    }
  }

  @Test
  void aStoneOutsideItsZoneIsToldWhereToGo() {
    Table table = Table.untimed(Opening.PRO);
    assertThat(table.act(OPENER, table.move("a1")))
        .isEqualTo(Refusal.OUTSIDE_ZONE.refused("The first stone goes in the centre, at h8."));
    assertThat(table.play("h8 h9").act(OPENER, table.move("i8")))
        .isEqualTo(
            Refusal.OUTSIDE_ZONE.refused(
                "The third stone goes outside the square from f10 to j6."));
  }

  @Test
  void aPlyThatLeftNoStoneStillCounts() {
    Stone second = new Stone(2, new Point(8, 8), GUEST, 4);
    Progress progress =
        new Progress(new FreeOpening(), Board.empty(15), List.of(), List.of(), 1, 0).with(second);
    assertThat(progress.nextPly()).isEqualTo(3);
    assertThat(progress.turn()).isEqualTo(BLACK);
    assertThat(progress.stoneOf(1)).isEmpty();
    assertThat(progress.stoneOf(2)).contains(second);
    assertThat(progress.pliesBeforeLast(WHITE)).hasValue(1);
    assertThat(progress.firstPlies(1).stones()).isEmpty();
    assertThat(progress.firstPlies(1).turn()).isEqualTo(WHITE);
  }
}

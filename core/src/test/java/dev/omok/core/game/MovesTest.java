package dev.omok.core.game;

import static dev.omok.core.board.Boards.point;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.game.Result.Reason;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;

class MovesTest {
  private final Table table = Table.untimed(Opening.FREE);

  @Test
  void theSecondPersonTakesTheFreeSeatAndTheThirdIsTurnedAway() {
    Table waiting = Table.waiting(1000);
    assertThat(waiting.refusal(OPENER, waiting.move("h8"))).isEqualTo(Refusal.NOT_STARTED);
    assertThat(waiting.does(OPENER, new Action.Join()).game.status()).isEqualTo(Status.WAITING);

    waiting.does(GUEST, new Action.Join());

    assertThat(waiting.game.player(Color.WHITE)).contains(GUEST);
    assertThat(waiting.refusal("third", new Action.Join())).isEqualTo(Refusal.GAME_FULL);
  }

  @Test
  void anOverlineDoesNothingAndAFiveThenWins() {
    table.play("a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1");
    assertThat(table.game.status()).isEqualTo(Status.PLAYING);

    table.play("h8 a3 i8 c3 j8 e3 k8 g3 l8");

    assertThat(table.game.result()).contains(new Result(Color.WHITE, Reason.FIVE));
    assertThat(table.game.winningLine().map(Line::start)).contains(point("h8", 15));
    assertThat(table.refusal(OPENER, table.move("o1"))).isEqualTo(Refusal.GAME_OVER);
  }

  @Test
  void eachWrongMoveHasItsOwnRefusal() {
    table.play("h8");

    assertThat(table.refusal("watcher", table.move("a1"))).isEqualTo(Refusal.NOT_A_PLAYER);
    assertThat(table.refusal(OPENER, table.move("a1"))).isEqualTo(Refusal.NOT_YOUR_TURN);
    assertThat(table.refusal(GUEST, table.move("h8"))).isEqualTo(Refusal.OCCUPIED);
    assertThat(table.refusal(GUEST, table.move("p1"))).isEqualTo(Refusal.OFF_BOARD);
    assertThat(table.refusal(GUEST, new Action.Move(3, point("a1", 15), Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.STALE_PLY);
    assertThat(table.refusal(GUEST, new Action.Move(1, point("h8", 15), Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.STALE_PLY);
  }

  @Test
  void aMoveSentAgainIsConfirmedAgainEvenAfterTheEnd() {
    Action.Move first = table.move("h8");
    table.does(OPENER, first).play("i9").does(GUEST, new Action.Resign());

    assertThat(table.act(OPENER, first))
        .isEqualTo(new Decision.Repeated(new Stone(1, first.point(), OPENER, 3)));
    assertThat(table.game.stones()).hasSize(2);
  }

  @Test
  void aForbiddenMoveIsRefusedWithItsKindAndTheTurnStays() {
    Table renju =
        Table.of(Rule.RENJU, 15, Opening.FREE, TimeControl.NONE).play("g8 a1 i8 a3 h7 a5 h9 a7");

    assertThat(renju.act(OPENER, renju.move("h8")))
        .isEqualTo(
            new Decision.Refused(
                Refusal.FORBIDDEN,
                "h8 is forbidden to black: double-three.",
                Forbidden.Kind.DOUBLE_THREE));
    assertThat(renju.game.turn()).contains(Color.BLACK);
  }

  @Test
  void aFullBoardIsADraw() {
    Table small = Table.of(Rule.STANDARD, 5, Opening.FREE, TimeControl.NONE);

    small.play("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");

    assertThat(small.game.result()).contains(new Result(null, Reason.FULL));
  }

  @Test
  void aGameCanBeAbortedOnlyUntilEachSideHasMoved() {
    assertThat(
            Table.untimed(Opening.FREE).play("h8").does(OPENER, new Action.Abort()).game.result())
        .contains(new Result(null, Reason.ABORTED));
    assertThat(table.play("h8 i9").refusal(OPENER, new Action.Abort()))
        .isEqualTo(Refusal.TOO_LATE_TO_ABORT);
  }
}

package dev.omok.core.game;

import static dev.omok.core.board.Boards.point;
import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TermsTest {
  private static final Terms PASSES = Terms.CASUAL.withPasses(true);
  private static final Terms PAIRED = Terms.CASUAL.inTournament("cup").withFirstMove(30, true);

  @Test
  void aPassGivesUpATurnAndTwoInARowDraw() {
    Table table =
        Table.on(PASSES, Opening.FREE, TimeControl.NONE).play("h8 h9 h10").pass().play("a1").pass();
    assertThat(table.game.moves()).endsWith(null, point("a1", 15), null);
    assertThat(table.game.board().at(point("a1", 15))).contains(BLACK);
    assertThat(table.game.result()).isEmpty();

    assertThat(table.pass().game.result()).contains(new Result(null, Result.Reason.PASSES));
  }

  @Test
  void aPassThatIsSentAgainIsMadeOnce() {
    Table table = Table.on(PASSES, Opening.FREE, TimeControl.NONE).play("h8 h9 h10").pass();

    assertThat(table.refusal(OPENER, new Action.Pass(4, Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.STALE_PLY);
    assertThat(table.play("a1").act(GUEST, new Action.Pass(4, Integer.MAX_VALUE, 0)))
        .isEqualTo(new Decision.Accepted(List.of()));
  }

  @Test
  void aPassThatWasTakenBackDoesNotCountAndDoesNotComeAgain() {
    Table table = Table.on(PASSES, Opening.FREE, TimeControl.NONE).play("h8 h9 h10");
    Action pass = new Action.Pass(4, table.game.version(), 0);
    table
        .does(GUEST, pass)
        .does(GUEST, new Action.Offer(Proposal.TAKEBACK))
        .does(OPENER, new Action.Accept(Proposal.TAKEBACK));

    assertThat(table.refusal(GUEST, pass)).isEqualTo(Refusal.STALE_PLY);
    assertThat(table.pass().game.result()).isEmpty();
  }

  @Test
  void nobodyPassesEarlyOrWithoutLeave() {
    assertThat(
            Table.on(PASSES, Opening.FREE, TimeControl.NONE)
                .play("h8 h9")
                .refusal(OPENER, new Action.Pass(3, Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.CANNOT_PASS);
    Table pro = Table.on(PASSES, Opening.PRO, TimeControl.NONE).play("h8 h9 a1 a3");
    assertThat(pro.refusal(OPENER, new Action.Pass(5, Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.CANNOT_PASS);
    assertThat(pro.play("a5").pass().game.nextPly()).isEqualTo(7);
    assertThat(
            Table.untimed(Opening.FREE)
                .play("h8 h9 h10")
                .refusal(GUEST, new Action.Pass(4, Integer.MAX_VALUE, 0)))
        .isEqualTo(Refusal.NOT_ALLOWED);
  }

  @Test
  void aPairedPlayerWhoDoesNotComeForfeitsEvenWithoutAClock() {
    Table table = Table.on(PAIRED, Opening.FREE, TimeControl.NONE);
    assertThat(table.game.overdue(29_999)).isEmpty();
    assertThat(table.game.overdue(30_000).orElseThrow().result())
        .isEqualTo(new Result(null, Result.Reason.FORFEIT));
    assertThat(table.does(GUEST, new Action.Join()).game.overdue(30_000).orElseThrow().result())
        .isEqualTo(new Result(WHITE, Result.Reason.FORFEIT));
    assertThat(table.waits(20_000).play("h8").game.overdue(50_000).orElseThrow().result())
        .isEqualTo(new Result(BLACK, Result.Reason.FORFEIT));
    assertThat(table.play("h9").game.deadline()).isEmpty();
  }

  @Test
  void comingAfterTheDeadlineIsTooLate() {
    Table table = Table.on(PAIRED, Opening.FREE, TimeControl.NONE).waits(30_000);

    assertThat(table.act(GUEST, new Action.Join())).isEqualTo(new Decision.Accepted(List.of()));
  }

  @Test
  void whoeverHasBegunTheirFirstTurnIsPresentAndTheirClockRuns() {
    Table table =
        Table.on(PAIRED, Opening.SOOSYRV_8, new TimeControl.Fischer(600, 0))
            .play("h8 h9 i9")
            .choose(Choice.STAY)
            .play("g7")
            .waits(90_000);

    assertThat(table.game.firstMoveDeadline()).isEmpty();
    assertThat(table.game.overdue(table.now)).isEmpty();
    assertThat(table.clock(WHITE)).isEqualTo(510_000);
    assertThat(table.game.overdue(601_000).orElseThrow().result())
        .isEqualTo(new Result(BLACK, Result.Reason.TIMEOUT));
  }

  @Test
  void withoutAClockWhoeverBeginsAndLeavesCanBeClaimedAgainst() {
    Table table = Table.on(PAIRED, Opening.SWAP2, TimeControl.NONE).play("h8");

    assertThat(table.game.deadline()).isEmpty();
    assertThat(table.game.claimableAt(0)).hasValue(Deadlines.CLAIM_WITHOUT_CLOCK_MS);
  }

  @Test
  void withoutForfeitsAMissedFirstMoveAbortsTheGame() {
    Table table =
        Table.on(
            Terms.CASUAL.withFirstMove(30, false), Opening.FREE, new TimeControl.Fischer(600, 0));

    assertThat(table.game.overdue(30_000).orElseThrow().result())
        .isEqualTo(new Result(null, Result.Reason.ABORTED));
  }

  @Test
  void aTournamentGameHasNoAbortTakebackOrRematch() {
    Table table = Table.on(PAIRED, Opening.FREE, TimeControl.NONE);

    assertThat(table.refusal(OPENER, new Action.Abort())).isEqualTo(Refusal.NOT_ALLOWED);
    assertThat(table.play("h8 h9").refusal(GUEST, new Action.Offer(Proposal.TAKEBACK)))
        .isEqualTo(Refusal.NOT_ALLOWED);
    table
        .does(GUEST, new Action.Offer(Proposal.DRAW))
        .does(OPENER, new Action.Accept(Proposal.DRAW));
    assertThat(table.refusal(GUEST, new Action.Offer(Proposal.REMATCH)))
        .isEqualTo(Refusal.NOT_ALLOWED);
  }
}

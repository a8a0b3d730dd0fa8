package dev.omok.core.game;

import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.omok.core.game.Result.Reason;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SlowGamesTest {
  private static final long DAY = TimeUnit.DAYS.toMillis(1);

  @Test
  void aMoveHasOneToFourteenDays() {
    assertThat(new TimeControl.Days(14).initialMs()).isEqualTo(14 * DAY);
    assertThatIllegalArgumentException().isThrownBy(() -> new TimeControl.Days(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new TimeControl.Days(15));
  }

  @Test
  void eachTurnHasItsDaysAndNoneAreSavedUp() {
    Table table = Table.slow(3).play("h8 h9").waits(2 * DAY);
    assertThat(table.clock(BLACK)).isEqualTo(DAY);
    table.play("i8").waits(DAY).play("i9");
    assertThat(table.clock(BLACK)).isEqualTo(3 * DAY);
    assertThat(table.game.overdue(6 * DAY - 1)).isEmpty();
    assertThat(endingAt(table, 6 * DAY)).isEqualTo(new Result(WHITE, Reason.TIMEOUT));
  }

  @Test
  void aFirstMoveHasTheSameDaysAndMissingItAborts() {
    Table table = Table.slow(2).waits(DAY).play("h8");
    assertThat(table.game.firstMoveDeadline()).hasValue(3 * DAY);
    assertThat(endingAt(table, 3 * DAY)).isEqualTo(new Result(null, Reason.ABORTED));
  }

  @Test
  void inATournamentWhiteWinsByForfeitWithoutHavingCome() {
    Table table =
        Table.on(Terms.CASUAL.withFirstMove(120, true), Opening.FREE, new TimeControl.Days(1));
    assertThat(table.game.deadline()).hasValue(DAY);
    assertThat(endingAt(table, DAY)).isEqualTo(new Result(WHITE, Reason.FORFEIT));
  }

  @Test
  void beingAwayIsNoReasonForAClaim() {
    Table table = Table.slow(14).play("h8 h9").waits(13 * DAY);
    assertThat(table.game.claimableAt(0)).isEmpty();
    assertThat(table.refusal(GUEST, new Action.Claim(OptionalLong.of(0))))
        .isEqualTo(Refusal.CANNOT_CLAIM);
  }

  @Test
  void theStepsOfOneTurnShareItsDaysAndDaysOffFollowASwap() {
    Table table = Table.on(Terms.CASUAL, Opening.SWAP2, new TimeControl.Days(2));
    table.waits(DAY).play("h8 h9");
    assertThat(table.game.deadline()).hasValue(2 * DAY);
    table.play("j10").does(OPENER, new Action.TakeDaysOff(5 * DAY)).choose(Choice.BLACK);
    assertThat(table.game.offUntil(WHITE, table.now)).hasValue(5 * DAY);
    assertThat(table.game.deadline()).hasValue(7 * DAY);
  }

  @Test
  void aTakebackStartsAFreshTurn() {
    Table table = Table.slow(3).play("h8 h9 i8 i9").waits(2 * DAY);
    table
        .does(OPENER, new Action.Offer(Proposal.TAKEBACK))
        .does(GUEST, new Action.Accept(Proposal.TAKEBACK));
    assertThat(table.game.deadline()).hasValue(5 * DAY);
  }

  @Test
  void daysOffStopTheClockWhereItStands() {
    Table table = Table.slow(3).play("h8 h9").waits(DAY);
    table.does(OPENER, new Action.TakeDaysOff(11 * DAY)).waits(9 * DAY);
    assertThat(table.clock(BLACK)).isEqualTo(2 * DAY);
    assertThat(table.game.deadline()).hasValue(13 * DAY);
    table.waits(2 * DAY);
    assertThat(table.clock(BLACK)).isEqualTo(DAY);
    assertThat(table.game.offUntil(BLACK, table.now)).isEmpty();
  }

  @Test
  void comingBackEarlyStartsTheClockAgain() {
    Table table = Table.slow(3).play("h8 h9").waits(DAY);
    table.does(OPENER, new Action.TakeDaysOff(11 * DAY)).waits(4 * DAY);
    table.does(OPENER, new Action.TakeDaysOff(0));
    assertThat(table.game.deadline()).hasValue(7 * DAY);
  }

  @Test
  void daysOffLeaveTheOpponentsClockAloneAndCoverALaterTurn() {
    Table table = Table.slow(3).play("h8 h9").waits(DAY);
    table.does(GUEST, new Action.TakeDaysOff(10 * DAY));
    assertThat(table.game.deadline()).hasValue(3 * DAY);
    assertThat(table.play("i8").game.deadline()).hasValue(13 * DAY);
  }

  @Test
  void daysOffComeTooLateAfterTheDeadlineAndNeverInALiveGame() {
    Action off = new Action.TakeDaysOff(9 * DAY);
    assertThat(Table.slow(1).play("h8 h9").waits(DAY).act(OPENER, off))
        .isInstanceOf(Decision.TooLate.class);
    assertThat(Table.timed(60, 0).refusal(OPENER, off)).isEqualTo(Refusal.NOT_ALLOWED);
  }

  private static Result endingAt(Table table, long time) {
    return table.game.overdue(time).orElseThrow().result();
  }
}

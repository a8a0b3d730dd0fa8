package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.game.Result.Reason;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClocksTest {
  private final Table table = Table.timed(120, 2);

  @Test
  void clocksStartOnceEachSideHasMoved() {
    table.waits(30_000).play("h8").waits(30_000).play("i9").waits(5_000);

    assertThat(table.clock(Color.BLACK)).isEqualTo(115_000);
    assertThat(table.clock(Color.WHITE)).isEqualTo(120_000);
    assertThat(table.play("a1").clock(Color.BLACK)).isEqualTo(117_000);
  }

  @ParameterizedTest
  @CsvSource({"3000, 200, 119200", "3000, 60000, 119500", "3000, -900, 119000", "100, 400, 122000"})
  void lagIsCreditedUpToTheCapAndNeverAsAGain(long took, long lag, long left) {
    table.play("h8 i9").waits(took).does(OPENER, table.lagged("a1", lag));

    assertThat(table.clock(Color.BLACK)).isEqualTo(left);
  }

  @Test
  void aFlagFallsAtItsDeadlineAndOnlyOnce() {
    table.play("h8 i9");
    assertThat(table.game.deadline()).hasValue(120_500);
    assertThat(table.game.overdue(120_499)).isEmpty();

    table.apply(table.game.overdue(120_500).orElseThrow());

    assertThat(table.game.result()).contains(new Result(Color.WHITE, Reason.TIMEOUT));
    assertThat(table.clock(Color.BLACK)).isZero();
    assertThat(table.game.overdue(999_999)).isEmpty();
  }

  @Test
  void aMoveJustPastZeroCountsOnlyIfLagExplainsIt() {
    table.play("h8 i9").waits(120_200);

    assertThat(table.game.decide(OPENER, table.lagged("a1", 300), table.now))
        .isInstanceOf(Decision.Accepted.class);
    assertThat(table.act(OPENER, table.lagged("a1", 100))).isInstanceOf(Decision.TooLate.class);
    assertThat(table.game.stones()).hasSize(2);
  }

  @Test
  void theOpponentCannotHurryTheFlagWithAMoveOutOfTurn() {
    table.play("h8 i9").waits(120_200);

    assertThat(table.refusal(GUEST, table.move("a1"))).isEqualTo(Refusal.NOT_YOUR_TURN);
  }

  @Test
  void aFirstMoveThatNeverComesAbortsTheGame() {
    assertThat(table.play("h8").game.overdue(Deadlines.FIRST_MOVE_MS).map(Event.Ended::result))
        .contains(new Result(null, Reason.ABORTED));
    assertThat(Table.untimed(Opening.FREE).game.deadline()).isEmpty();
  }

  @Test
  void aGameThatNobodyJoinsExpires() {
    Table waiting = Table.waiting(1000).waits(1000);

    assertThat(waiting.act(GUEST, new Action.Join())).isInstanceOf(Decision.TooLate.class);
    assertThat(waiting.game.result()).contains(new Result(null, Reason.EXPIRED));
  }

  @Test
  void anOpponentOnMoveWhoHasBeenGoneAMinuteLoses() {
    Action.Claim claim = new Action.Claim(OptionalLong.of(5_000));
    assertThat(table.play("h8").refusal(OPENER, claim)).isEqualTo(Refusal.TOO_EARLY);
    assertThat(table.play("i9").waits(64_999).refusal(GUEST, claim))
        .isEqualTo(Refusal.CANNOT_CLAIM);
    table.waits(1);
    assertThat(table.refusal(OPENER, claim)).isEqualTo(Refusal.CANNOT_CLAIM);
    assertThat(table.refusal(GUEST, new Action.Claim(OptionalLong.empty())))
        .isEqualTo(Refusal.CANNOT_CLAIM);

    assertThat(table.does(GUEST, claim).game.result())
        .contains(new Result(Color.WHITE, Reason.ABANDONED));
  }

  @Test
  void withoutAClockAPlayerHasAWeek() {
    Table slow = Table.untimed(Opening.FREE).play("h8 i9");

    assertThat(slow.game.claimableAt(0)).hasValue(Duration.ofDays(7).toMillis());
  }
}

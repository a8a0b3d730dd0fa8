package dev.omok.core.game;

import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConditionalMovesTest {
  private final ConditionalMoves plan =
      new ConditionalMoves(points("h8 a1 i8"), lines("g8 j8 k8 h9", "j8 g8"));

  @Test
  void aReplyIsDueOnlyRightAfterItsMove() {
    assertThat(plan.replyTo(points("h8 a1 i8 j8"))).contains(points("g8").get(0));
    assertThat(plan.replyTo(points("h8 a1 i8"))).isEmpty();
    assertThat(plan.replyTo(points("h8 a1 i8 b2"))).isEmpty();
    assertThat(plan.replyTo(points("h8 a2 i8 j8"))).isEmpty();
  }

  @Test
  void playingAReplyLeavesTheRestOfItsLine() {
    assertThat(plan.after(points("h8 a1 i8 g8 j8")))
        .isEqualTo(new ConditionalMoves(points("h8 a1 i8 g8 j8"), lines("k8 h9")));
    assertThat(plan.after(points("h8 a1 i8 j8 g8")).lines()).isEmpty();
    assertThat(plan.after(points("h8 a1 i8 b2")).lines()).isEmpty();
  }

  @Test
  void afterATakebackTheyWaitForTheirPositionUntilTheGameLeavesIt() {
    assertThat(plan.after(points("h8 a1"))).isEqualTo(plan);
    assertThat(plan.after(points("h8 a1 i9")).lines()).isEmpty();
  }

  @Test
  void aReplyThatWasTakenBackIsNotPlayedAgain() {
    ConditionalMoves left = plan.after(points("h8 a1 i8 g8 j8")).after(points("h8 a1 i8"));
    assertThat(left.replyTo(points("h8 a1 i8 g8"))).isEmpty();
    assertThat(left.replyTo(points("h8 a1 i8 g8 j8 k8"))).contains(points("h9").get(0));
  }

  @Test
  void everyLineMustBePlayable() {
    Table table = Table.slow(3).play("h8 a1 i8 a2 j8 a3 k8");
    assertThat(check(table, OPENER, "g8 l8", "l8 g8")).isEqualTo("fine");
    assertThat(check(table, OPENER, "g8 l8", "l8 h8")).isEqualTo("Line 2: h8 already has a stone.");
    assertThat(check(table, OPENER, "g8 l8 b1 b2")).isEqualTo("Line 1: The game is over.");
    assertThat(check(table, OPENER, "g8")).contains("needs your reply");
    assertThat(check(table, OPENER, "g8 l8", "g8 b2")).contains("a different reply");
  }

  @Test
  void aForbiddenReplyIsRefused() {
    Table table = Table.on(Terms.CASUAL, Opening.FREE, new TimeControl.Days(1));
    assertThat(check(table.play("g8 a1 i8 a2 h7 a3 h9"), OPENER, "o1 h8")).contains("double-three");
  }

  @Test
  void onlyTheWaitingPlayerOfASlowGamePastItsOpeningSetsThem() {
    assertThat(check(Table.slow(3).play("h8"), GUEST, "a1 a2")).contains("your turn");
    assertThat(check(Table.slow(3).play("h8"), "watcher", "a1 a2")).contains("no seat");
    assertThat(check(Table.timed(60, 0).play("h8"), OPENER, "a1 a2")).contains("days for a move");
    Table opening = Table.on(Terms.CASUAL, Opening.SWAP2, new TimeControl.Days(1));
    assertThat(check(opening, GUEST, "a1 a2")).contains("after its opening");
  }

  private static String check(Table table, String player, String... lines) {
    return ConditionalMoves.check(table.game, player, lines(lines), table.now)
        .map(Decision.Refused::detail)
        .orElse("fine");
  }

  private static List<List<Point>> lines(String... lines) {
    return Stream.of(lines).map(ConditionalMovesTest::points).toList();
  }

  private static List<Point> points(String text) {
    return Table.fifths(text).points();
  }
}

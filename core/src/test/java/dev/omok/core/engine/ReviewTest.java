package dev.omok.core.engine;

import static dev.omok.core.rules.Rule.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.engine.Review.Miss;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final Budget AMPLE = Budget.ofNodes(Long.MAX_VALUE);

  @Test
  void anOpenThreeLeftUnusedIsAMiss() {
    Review review = review("h8 a1 i8 a15 j8 o1 o15 k8", AMPLE);
    assertThat(review.complete()).isTrue();
    Miss last = review.missed().get(review.missed().size() - 1);
    assertThat(last.ply()).isEqualTo(7);
    assertThat(last.win().color()).isEqualTo(Color.BLACK);
    assertThat(last.win().line()).hasSize(3);
  }

  @Test
  void eitherEndOfAnOpenThreeKeepsTheWin() {
    assertThat(review("h8 a1 i8 a15 j8 o1 g8 k8 f8", AMPLE).missed()).isEmpty();
    assertThat(review("h8 a1 i8 a15 j8 o1 k8 g8 l8", AMPLE).missed()).isEmpty();
  }

  @Test
  void aSlowerWinIsNoMiss() {
    assertThat(review("h8 a1 i8 a15 j8 o1 k8 o15 c3 g8 l8", AMPLE).missed()).isEmpty();
  }

  @Test
  void aReviewThatRunsOutOfTimeSaysSo() {
    Review review = review("h8 a1 i8 a15 j8 o1 o15 k8", Budget.of(Duration.ZERO, () -> 0));
    assertThat(review.complete()).isFalse();
  }

  private static Review review(String moves, Budget budget) {
    return new Solver().review(Positions.game(STANDARD, 15, moves), budget);
  }
}

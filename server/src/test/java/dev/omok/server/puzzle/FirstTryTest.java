package dev.omok.server.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.omok.league.rating.Rating;
import org.junit.jupiter.api.Test;

class FirstTryTest {
  private static final Rating REGULAR = new Rating(1200, 80, 0.09);
  private static final Rating PUZZLE = new Rating(1200, 150, 0.09);

  @Test
  void aPuzzleThatIsFailedRisesAndOneThatIsSolvedFalls() {
    assertThat(new FirstTry(REGULAR, PUZZLE, false, false).puzzleAfter().value())
        .isGreaterThan(1230);
    assertThat(new FirstTry(REGULAR, PUZZLE, true, false).puzzleAfter().value()).isLessThan(1170);
  }

  @Test
  void aNewPlayerIsRatedButDoesNotMoveThePuzzle() {
    FirstTry first = new FirstTry(new Rating(1200, 500, 0.09), PUZZLE, true, false);

    assertThat(first.playerAfter().value()).isGreaterThan(1400);
    assertThat(first.puzzleAfter()).isEqualTo(PUZZLE);
  }

  @Test
  void aSuccessWithAKnownThemeCountsForAFifth() {
    double whole = new FirstTry(REGULAR, PUZZLE, true, false).playerAfter().value() - 1200;
    double hinted = new FirstTry(REGULAR, PUZZLE, true, true).playerAfter().value() - 1200;

    assertThat(hinted).isCloseTo(whole / 5, within(0.001));
  }
}

package dev.omok.core.engine;

import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.rules.Rule.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WinCheckerTest {
  private static final String OPEN_THREE =
      """
      . . . . . . .
      . . X X X . .
      . . . . . . .
      """;

  @Test
  void anOpenFourIsAccepted() {
    assertThat(wins(OPEN_THREE, new Point(2, 2))).isTrue();
  }

  @Test
  void aFourThatCanBeBlockedIsRejected() {
    assertThat(wins(OPEN_THREE, new Point(2, 1))).isFalse();
  }

  @Test
  void aQuietMoveIsRejected() {
    assertThat(wins(OPEN_THREE, new Point(1, 1), new Point(2, 2), new Point(2, 6))).isFalse();
  }

  @Test
  void anOpenFourIsRejectedIfTheDefenderMakesFiveFirst() {
    assertThat(wins(OPEN_THREE + "O O O O . . .", new Point(2, 2))).isFalse();
  }

  /** The attacker plays the first of these points that is free. */
  private static boolean wins(String picture, Point... plan) {
    return new WinChecker(now -> Stream.of(plan).filter(now.board()::isFree).findFirst(), false)
        .wins(Positions.drawn(STANDARD, BLACK, picture));
  }
}

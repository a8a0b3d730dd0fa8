package dev.omok.core.rules;

import static dev.omok.core.board.Boards.board;
import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.rules.Rule.OMOK;
import static dev.omok.core.rules.Rule.RENJU;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each board marks the point in question with a star. */
class ForbiddenTest {
  private static final String TWO_THREES =
      """
      . . . . . . .
      . . . . . . .
      . . . X . . .
      . . X * X . .
      . . . X . . .
      . . . . . . .
      . . . . . . .
      """;

  @Test
  void twoOpenThreesAreForbiddenWithTheirStones() {
    assertThat(foul(RENJU, BLACK, TWO_THREES))
        .contains(
            new Forbidden(
                new Point(4, 4),
                BLACK,
                Forbidden.Kind.DOUBLE_THREE,
                board(TWO_THREES).stones(BLACK)));
  }

  @Test
  void renjuSparesWhiteButOmokDoesNot() {
    String white = TWO_THREES.replace('X', 'O');
    assertThat(foul(RENJU, WHITE, white)).isEmpty();
    assertThat(foul(OMOK, WHITE, white)).map(Forbidden::kind).contains(Forbidden.Kind.DOUBLE_THREE);
  }

  @Test
  void aThreeWithoutRoomForAnOpenFourIsNoThree() {
    assertThat(foul(RENJU, BLACK, TWO_THREES.replace(". . X * X . .", "O . X * X . O"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "X . X * X . X, DOUBLE_FOUR",
    "X X . * X . X X, DOUBLE_FOUR",
    "X X X . * . X X X, DOUBLE_FOUR",
    "X X X * X X, OVERLINE"
  })
  void oneLineCanBeAFoulInRenjuButNotInOmok(String row, Forbidden.Kind kind) {
    assertThat(foul(RENJU, BLACK, row))
        .contains(new Forbidden(star(row), BLACK, kind, board(row).stones(BLACK)));
    assertThat(foul(OMOK, BLACK, row)).isEmpty();
  }

  @Test
  void anOpenFourCountsOnce() {
    assertThat(foul(RENJU, BLACK, ". X X * X .")).isEmpty();
  }

  @Test
  void aFiveOutranksAnOverline() {
    assertThat(
            foul(
                RENJU,
                BLACK,
                """
        X X * X X X
        . . X . . .
        . . X . . .
        . . X . . .
        . . X . . .
        """))
        .isEmpty();
  }

  @Test
  void aThreeIsFalseIfItsOnlyOpenFourIsItselfForbidden() {
    String falseThree =
        """
        . . . . . X . .
        . . . . . X . .
        . . . X . X . .
        O . X * X . . .
        . . . X . X . .
        . . . . . X . .
        . . . . . . . .
        """;
    assertThat(foul(RENJU, BLACK, falseThree)).isEmpty();
    // In omok the overline is legal, so the three is real.
    assertThat(foul(OMOK, BLACK, falseThree)).isPresent();
  }

  @Test
  void aPlayerWhoseOnlyPointIsForbiddenHasNoMove() {
    Board board = board("X X X . X X");
    assertThat(RENJU.hasLegalMove(board, BLACK)).isFalse();
    assertThat(RENJU.hasLegalMove(board, WHITE)).isTrue();
  }

  private static Optional<Forbidden> foul(Rule rule, Color color, String picture) {
    return rule.forbids(board(picture), star(picture), color);
  }

  private static Point star(String picture) {
    return board(picture.replace('X', '.').replace('*', 'X')).stones(BLACK).get(0);
  }
}

package dev.omok.core.rules;

import static dev.omok.core.board.Boards.board;
import static dev.omok.core.rules.Rule.CARO;
import static dev.omok.core.rules.Rule.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WinningTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      . X X X X . X, ''
      . X X X X X ., standard freestyle renju omok caro freestyle-caro
      . X X X X X X, freestyle freestyle-caro
      O X X X X X X O, freestyle freestyle-caro
      . O O O O O O, freestyle renju freestyle-caro
      O X X X X X O, standard freestyle renju omok
      X X X X X O ., standard freestyle renju omok caro freestyle-caro
      O X X X X X ., standard freestyle renju omok caro freestyle-caro
      """)
  void aRowWinsUnderTheseRules(String row, String rules) {
    assertThat(
            Stream.of(Rule.values())
                .filter(rule -> rule.judge(board(row)).winner().isPresent())
                .map(Rule::id)
                .collect(Collectors.joining(" ")))
        .isEqualTo(rules);
  }

  @Test
  void aFiveThatCrossesAnOverlineStillWins() {
    Verdict verdict =
        STANDARD.judge(
            board(
                """
        . . X . . .
        . . X . . .
        X X X X X .
        . . X . . .
        . . X . . .
        . . X . . .
        """));
    assertThat(verdict.start()).contains(new Point(3, 1));
    assertThat(verdict.overlines())
        .containsExactly(new Line(Color.BLACK, Direction.DOWN, new Point(1, 3), 6));
  }

  @Test
  void aRisingLineStartsAtItsLowestStone() {
    Board board =
        board(
            """
        . . . . O
        . . . O .
        . . O . .
        . O . . .
        O . . . .
        """);
    assertThat(STANDARD.judge(board).start()).contains(new Point(5, 1));
  }

  @Test
  void whenBothColoursHaveAFiveTheFirstWinsAndAllAreListed() {
    Verdict verdict =
        STANDARD.judge(
            board(
                """
        . . . . .
        O O O O O
        . . . . .
        X X X X X
        . . . . .
        """));
    assertThat(verdict.winner()).contains(Color.WHITE);
    assertThat(verdict.warnings())
        .singleElement()
        .satisfies(
            warning -> {
              assertThat(warning.code()).isEqualTo("both-win");
              assertThat(warning.detail())
                  .contains("white right from row 2", "black right from row 4");
            });
  }

  @Test
  void aBlockedFiveAndAnOddShapeAreExplained() {
    Verdict verdict = CARO.judge(board("O X X X X X O"));
    assertThat(verdict.blocked()).map(Line::start).containsExactly(new Point(1, 2));
    assertThat(verdict.warnings()).map(Warning::code).containsExactly("not-square");
  }

  @Test
  void twoFivesOfOneColourAreAWarningUnlessOneMoveMadeBoth() {
    String empty = ". . . . .\n";
    assertThat(STANDARD.judge(board("X X X X X\n" + empty.repeat(3) + "X X X X X")).warnings())
        .map(Warning::code)
        .containsExactly("several-fives");
    assertThat(STANDARD.judge(board("X X X X X\n" + "X . . . .\n".repeat(4))).warnings()).isEmpty();
  }
}

package dev.omok.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptionTest {
  /** Each board is 13x13, and is drawn from its top left with a slash between rows. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      standard  | .                    | no stones
      standard  | .O                   | a single stone
      standard  | .XXXXX               | a five and nothing else
      standard  | .X/XXXXX/.X/.X/.X/.X | a five that crosses an overline
      standard  | XXXXX/X...X/X...X/X...X/X...X/X...X | a five that crosses several overlines
      standard  | XXXXX.XXXXXX         | a five that precedes an overline on the same line
      standard  | OOOOOOXXXXX          | a five that follows an overline of the other colour on the same line
      standard  | XXXXX/./XXXXXX       | a five and, apart from it, an overline
      standard  | XXXXX.......X        | a five that would be longer if it wrapped round the edge
      standard  | XXXXXO               | a five that is blocked at one end
      standard  | OXXXXXO              | a five that is blocked at both ends
      standard  | XXXXX.X              | a five with a gap and then another stone
      standard  | XXXXX/X              | a five that touches other stones of its colour
      standard  | XXXXX/./.O           | a five among other stones
      freestyle | XXXXXX               | a winning overline and nothing else
      standard  | XXXXXXX              | an overline of 7 stones, which does not win
      caro      | OXXXXXO              | a five that is blocked at both ends, which does not win
      standard  | ..........XXX/XX     | a run that would reach five if it wrapped round the edge
      standard  | XXXXO                | a run of fewer than five that meets a stone of the other colour
      standard  | XXX.XX               | stones in a line that a gap keeps from being a five
      standard  | XXXX                 | a four, which does not win
      standard  | XXX/X/X              | 5 stones, with no five in a straight line
      """)
  void itNamesWhatTheBoardHolds(String rule, String rows, String what) {
    assertThat(Description.of(board(rows), Named.find(Rule.class, rule).orElseThrow()))
        .startsWith("The board holds " + what + ".");
  }

  @Test
  void itSaysWhereTheLineLies() {
    assertThat(Description.of(board("....O/...O/..O/.O/O"), Rule.STANDARD))
        .endsWith(
            " White's run of 5 goes up and right from row 5, column 1, and touches the edge.");
    assertThat(Description.of(board("./.XXXXX"), Rule.STANDARD))
        .endsWith(" Black's run of 5 goes right from row 2, column 2.");
  }

  private static Board board(String drawing) {
    Figure figure = Figure.NOTHING;
    int row = 1;
    for (String line : drawing.split("/", -1)) {
      figure = figure.with(line, new Point(row++, 1), Direction.RIGHT);
    }
    return figure.on(Board.empty(13));
  }
}

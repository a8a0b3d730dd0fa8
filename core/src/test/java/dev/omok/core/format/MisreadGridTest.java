package dev.omok.core.format;

import static dev.omok.core.format.Reading.boards;
import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static dev.omok.core.format.Reading.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What could give a wrong verdict in silence is an error or a warning. */
class MisreadGridTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 0 0 0 0 | 1 2 2 2 O | bad-cell 3:9
      0 0 0 0 0 | 0 0 o 0 0 | bad-cell 3:5
      0 0 0 0 0 | 1 1 . 1 1 | bad-cell 3:5
      0 0 0 0 0 | 1 1 + 1 1 | bad-cell 3:5
      0 0 0 0 0 | 1 1 W 0 0 | bad-cell 3:5
      . . . . . | X O 0 X . | bad-cell 3:5
      . . . . . | X + O X . | bad-cell 3:3
      . . . . . | X X 1 O . | bad-cell 3:5
      . . . . . | 1 2 2 1 . | board
      . . . . . | X O + x . | board
      0 0 0 0 0 | X O 0 X 0 | board
      .....     | .@@#.     | bad-cell 3:2
      .....     | #@...     | bad-cell 3:1
      . . . . . | 흑 흑 백 . . | bad-cell 3:1
      0,0,0,0,0 | NaN,NaN,1,2,NaN | bad-cell 3:1
      ',,,,'    | ',,black,,' | bad-cell 3:3
      0;0;0;0;0; | 1;0;0;0; | ragged-row 3:8
      """)
  void aRowAmongOthersIsReadOrRefusedButNeverSkipped(String others, String row, String outline) {
    String two = (others + "\n").repeat(2);
    assertThat(outline(two + row + "\n" + two)).containsExactly(outline);
  }

  @Test
  void anUnknownFirstOrLastRowIsNoTitle() {
    assertThat(outline("--X--\n" + ".....\n".repeat(4))).containsExactly("bad-cell 1:1");
    assertThat(outline(".....\n".repeat(4) + "**X**")).containsExactly("bad-cell 5:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"_____", "*****", "Bobby", "Hello", "═════", "ㅡㅡㅡㅡㅡ"})
  void aRuleOrAWordAsWideAsTheBoardIsStillNoRow(String title) {
    assertThat(boards(title + "\n" + ".....\n".repeat(5))).containsExactly(Board.empty(5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "┌─┬─┬─┬─┐/├─●─○─┼─┤/├─┼─┼─┼─┤/├─┼─┼─┼─┤/└─┴─┴─┴─┘",
        "5┏┯┯┯┓5/4┠●○┼┨4/3┠┼＋┼┨3/2┠┼┼┼┨2/1┗┷┷┷┛1/ ABCDE",
        "┌───────────┐/│ . . . . . │/│ . X O . . │/│ . . . . . │/│ . . . . . │/│ . . . . . │/└───────────┘",
        ". . . . ./. X(O). ./. . . . ./. . . . ./. . . . .",
        ". . . . ./.[X]O . ./. . . . ./. . . . ./. . . . .",
        ". . . . ./. X O). ./. . . . ./. . . . ./. . . . .",
        "...../.X(O)../...../...../.....",
        ",0,0,0,0/0,1,2,0,/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0",
        ",,0,0,0,0,/,,1,2,0,0,/,,0,0,0,0,/,0,0,0,0,0,/,,0,0,0,0,",
        "0\t0\t0\t0\t0/\t1\t2\t0\t0/0\t0\t0\t0\t/0\t0\t0\t0\t0/0\t0\t0\t0\t0",
        "['', '', '', '', '']/[None, 'X', 'O', '', '']/['', '', '', '', '']/['', '', '', '', '']/['', '', '', '', '']"
      })
  void drawnBoardsMarksAndBlankEdgesAreRead(String rows) {
    Board board =
        Board.empty(5).with(new Point(2, 2), Color.BLACK).with(new Point(2, 3), Color.WHITE);
    assertThat(boards(rows.replace('/', '\n'))).containsExactly(board);
  }

  @Test
  void moreNoughtsThanCrossesIsAWarningIfItMattersUntilTheCallerSaysWhichIsBlack() {
    String grid = "OOOOO\nXXXX.\n" + ".....\n".repeat(3);
    assertThat(warnings(grid, Hints.NONE)).containsExactly("o-may-be-black");
    assertThat(warnings(grid.replaceFirst("O", "."), Hints.NONE)).isEmpty();
    for (Hints.Letter black : Hints.Letter.values()) {
      Hints hints = new Hints(null, null, false, null, black, null, 0);
      Verdict verdict = Entries.all(grid, hints).get(0).asPosition().judge();
      assertThat(verdict.winner()).contains(black == Hints.Letter.O ? Color.BLACK : Color.WHITE);
      assertThat(verdict.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a15,c15/b15",
        "A15 C15 / B15",
        "Black: a15 c15\nWhite: b15",
        "W: b15\nB: a15, c15"
      })
  void twoListsOfStonesAreABoardAndNotAGame(String lists) {
    assertThat(boards(lists)).containsExactly(game("a15 b15 c15").replay().board());
  }

  @Test
  void aStoneInBothListsIsRefused() {
    assertThat(outline("a1,b2/b2")).containsExactly("bad-record 1:7");
  }
}

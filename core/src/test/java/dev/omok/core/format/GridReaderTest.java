package dev.omok.core.format;

import static dev.omok.core.format.Reading.boards;
import static dev.omok.core.format.Reading.outline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Board;
import dev.omok.core.board.Grids;
import java.io.InputStream;
import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridReaderTest {
  private static final String ROW = "0 1 0 2 0\n";
  private static final String GRID = ROW.repeat(5);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "G\nG",
        "2\nGG",
        "2\n\nG\n\n\nG",
        "Board 1\nGBoard 2\nG",
        "1\nG2\nG",
        "2\n5\nG5\nG",
        "```\nG```\n```\nG```",
        "G---\nG"
      })
  void severalBoardsAreToldApart(String layout) {
    assertThat(outline(layout.replace("G", GRID))).containsExactly("board", "board");
  }

  @Test
  void rowsTooManyForOneBoardAreCutIntoSquares() {
    assertThat(boards(GRID.repeat(100))).hasSize(100).containsOnly(boards(GRID).get(0));
  }

  @Test
  void aCountThatLooksLikeARowIsStillACount() {
    assertThat(
            boards(
                "1000\n"
                    + GRID.replace(" ", "").replace("\n", "0\n").concat("000000\n").repeat(1000)))
        .hasSize(1000);
  }

  @Test
  void aBadBoardStandsInItsPlace() {
    assertThat(outline(GRID + "\n" + GRID.replaceFirst("2", "3") + "\n" + GRID))
        .containsExactly("board", "bad-cell 7:7", "board");
  }

  @Test
  void aBoardThatLostARowIsNotFilledFromTheNext() {
    assertThat(boards(ROW.repeat(4) + "\n" + GRID)).map(Board::rows).containsExactly(4, 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3 0 0 0 0/RRRR           | bad-cell 1:1
      0 0 abc 0 0/RRRR         | bad-cell 1:5
      0 -1 0 0 0/RRRR          | bad-cell 1:3
      RR0 10 2 0/RR            | bad-cell 3:3
      00000/00300/00000        | bad-cell 2:3
      0 0 0 0/RRRR             | ragged-row 1:8
      RRRR0 0 0 0 0 1          | ragged-row 5:11
      RR1/RR                   | ragged-row 3:2
      RRRRRRRRRRRRRRRRRRRRRRRRRRR | ambiguous 1:1
      1 R2 R3 R4 R6 R          | ambiguous 5:1
      [[0, 1], [1, 0],/[0, 0   | ambiguous 1:1
      Title/,,,,/1,,,,/,,,,/,,,,/,,,,/,,,, | ambiguous 2:1
      just some words          | no-board 1:1
      ' / '                    | empty 1:1
      """)
  void aFaultIsNamedWithItsPlace(String layout, String error) {
    assertThat(outline(layout.replace("/", "\n").replace("R", ROW))).containsExactly(error);
  }

  @Test
  void aWrongCountIsReportedAfterTheBoards() {
    assertThat(outline("3\n" + GRID + "\n" + GRID))
        .containsExactly("board", "board", "ambiguous 1:1");
  }

  @Test
  void aBoardOf27IsRefusedOnce() {
    assertThat(outline(("0 ".repeat(27) + "\n").repeat(27))).containsExactly("bad-size 1:53");
  }

  @Test
  void aBinaryFileIsCalledThat() {
    assertThat(outline("PK\3\4\24\0\0")).containsExactly("not-text 1:3");
  }

  @Test
  void anEndlessLineIsRefusedWithoutReadingOn() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '0';
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            Arrays.fill(into, offset, offset + length, (byte) '0');
            return length;
          }
        };
    Entries entries = Entries.of(endless, Hints.NONE);
    assertThatThrownBy(() -> entries.next().asPosition())
        .hasMessageContaining("up to 1048576 bytes");
    assertThat(entries.hasNext()).isFalse();
  }

  @Provide
  Arbitrary<int[][]> rectangles() {
    // A single line of 25 is a board of 5 by 5.
    return Grids.any().filter(cells -> cells.length > 1 || cells[0].length != 25);
  }

  @Property(seed = "7")
  void anyRectangleReadsBackAsWritten(@ForAll("rectangles") int[][] cells) {
    assertThat(boards(GridWriter.write(Board.of(cells)))).containsExactly(Board.of(cells));
  }
}

package dev.omok.core.board;

import static dev.omok.core.board.Boards.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
  private final Board board =
      board(
          """
      . X .
      O . X
      """);

  @Test
  void pointsCountFromTheTopLeftAndAreNamedFromTheBottom() {
    assertThat(board.stones(Color.BLACK)).containsExactly(new Point(1, 2), new Point(2, 3));
    assertThat(board.at(new Point(2, 1))).contains(Color.WHITE);
    assertThat(new Point(3, 2).text(19)).isEqualTo("b17");
  }

  @Test
  void placingAStoneLeavesTheOldBoardAsItWas() {
    assertThat(board.with(new Point(1, 1), Color.WHITE)).hasToString("O X .\nO . X\n");
    assertThat(board.freePoints()).isEqualTo(3);
  }

  @Test
  void aStoneCannotGoOnAnotherOrOffTheBoard() {
    for (Point point : List.of(new Point(1, 2), new Point(0, 1), new Point(1, 4))) {
      assertThatThrownBy(() -> board.with(point, Color.WHITE)).hasMessageContaining("taken or off");
    }
  }

  @Test
  void aGridThatIsNoBoardIsRefusedWithTheCause() {
    assertThatThrownBy(() -> Board.of(new int[][] {{0, 0}, {0}}))
        .hasMessageContaining("Row 2 has 1");
    assertThatThrownBy(() -> Board.of(new int[][] {{0, 3}})).hasMessageContaining("column 2 is 3");
    assertThatThrownBy(() -> Board.empty(27)).hasMessageContaining("27x27");
    assertThatThrownBy(() -> Board.ofBits(new long[] {0b100}, 1, 2))
        .hasMessageContaining("off the board");
  }
}

package dev.omok.server.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.PlayedStones;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.json.SolverInputs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayedStonesTest {
  private static final String GAME = "h8 i9 j8 g7 h10 k6 i7 e5";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | h8 i9 j8 g7 h10 k6 i7 e5       | the latest position
          true  | h8 i9 j8 g7 h10 k6             | an earlier one
          false | h8 i9 j8 g7 h10                | the opening
          true  | j8 g7 h8 k6 i7 i9 h10 e5       | another order of moves
          true  | h8 g9 f8 i7 h10 e6 g7 k5       | mirrored
          true  | h8 i9 h10 g7 j8 f11 g9 e5      | mirrored in the diagonal
          true  | h8 i7 h6 g9 j8 f5 g7 e11       | turned
          true  | i8 j9 k8 h7 i10 l6 j7 f5       | moved
          true  | i9 h8 g7 j8 k6 h10 e5 i7       | with the colours swapped
          true  | h8 i9 j8 g7 h10 k6 i7 e5 a1 o1 | with moves added
          false | h8 i9 j8 g7 h10 k6 a1 o1 i7    | a game that went another way
          """)
  void aPositionIsRecognisedHoweverItIsTurned(boolean recognised, String moves, String what) {
    List<Board> boards = boards(moves);
    assertThat(played().showIn(boards.subList(boards.size() - 1, boards.size())))
        .as(what)
        .isEqualTo(recognised);
  }

  @Test
  void aRecordIsRecognisedIfItPassesThroughTheLatestPosition() {
    assertThat(played().showIn(boards(GAME + " a1 o1 a3 o3 a5 o5 a7 o7 a9 o9 a11 o11"))).isTrue();
    assertThat(played().showIn(boards("h8 i9 j8 g7 h10 k6 a1 o1 a3 o3"))).isFalse();
  }

  private static PlayedStones played() {
    List<Point> points = record(GAME).moves().stream().map(move -> move.point()).toList();
    return new PlayedStones(15, points);
  }

  private static List<Board> boards(String moves) {
    return SolverInputs.game(new Entry.Game(record(moves), 1)).stream()
        .map(Position::board)
        .toList();
  }

  private static GameRecord record(String moves) {
    return Entries.game(moves, new Hints(null, 15));
  }
}

package dev.omok.core.rules;

import static dev.omok.core.board.Boards.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.Corpus;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForbiddenConformanceTest {
  private static final int SIZE = 15;

  @Test
  void everyRenjuPositionHasExactlyTheListedPointsAndKinds() throws IOException {
    List<Map<String, String>> rows = Corpus.table("renju-forbidden.tsv");
    assertThat(rows).hasSize(5376);
    for (Map<String, String> row : rows) {
      Board board = Board.empty(SIZE);
      for (Color color : Color.values()) {
        for (String stone : words(row.get(color.id()))) {
          board = board.with(point(stone, SIZE), color);
        }
      }
      assertThat(Rule.RENJU.judge(board).forbidden())
          .as(row.get("id"))
          .map(foul -> foul.point().text(SIZE) + ":" + foul.kind().id())
          .containsExactlyInAnyOrderElementsOf(words(row.get("forbidden")));
    }
  }

  private static List<String> words(String cell) {
    return cell.equals("-") ? List.of() : List.of(cell.split(" "));
  }
}

package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.Corpus;
import dev.omok.core.board.Board;
import dev.omok.core.board.Boards;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EngineConformanceTest {
  /** Less than the solver searches in a second. */
  private static final Budget A_SECOND = Budget.ofNodes(500_000);

  /** Checking a proof takes far longer than finding it. -Domok.proofNodes=500000 checks all. */
  private static final Budget SMALL_PROOF = Budget.ofNodes(Long.getLong("omok.proofNodes", 2_000));

  private final Solver solver = new Solver();

  @Test
  void everyWinByFoursIsFoundAndSurvivesEveryDefence() throws IOException {
    for (Map<String, String> row : rows("vcf", "vcf-forbidden-block")) {
      Position position = position(row);
      Win win = solver.solve(position, A_SECOND).orElseThrow();
      assertThat(win.kind()).as(row.get("id")).isEqualTo(Win.Kind.VCF);
      assertThat(row.get("all_vcf_first_moves").split(" ", -1))
          .as(row.get("id"))
          .contains(win.line().get(0).text(position.board().rows()));
      Proofs.assertSound(position, win);
    }
  }

  @Test
  void nineInTenWinsThatNeedThreesAreFound() throws IOException {
    List<Map<String, String>> rows = rows("win-no-vcf");
    int found = 0;
    for (Map<String, String> row : rows) {
      Optional<Win> win = solver.solve(position(row), A_SECOND);
      if (win.isPresent()) {
        assertThat(win.get().kind()).as(row.get("id")).isEqualTo(Win.Kind.VCT);
        Proofs.assertPlayable(position(row), win.get());
        found++;
      }
    }
    assertThat(found).isGreaterThanOrEqualTo(rows.size() * 9 / 10);
  }

  @Test
  void winsThatNeedThreesSurviveEveryDefence() throws IOException {
    int checked = 0;
    for (Map<String, String> row : rows("win-no-vcf", "no-vcf")) {
      Optional<Win> win = solver.solve(position(row), SMALL_PROOF);
      if (win.isPresent()) {
        Proofs.assertSound(position(row), win.get());
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(20);
  }

  @Test
  void noWinIsClaimedInALostPosition() throws IOException {
    for (Map<String, String> row : rows("lost")) {
      assertThat(solver.solve(position(row), A_SECOND)).as(row.get("id")).isEmpty();
    }
  }

  @Test
  void noWinByFoursIsClaimedWhereThereIsNone() throws IOException {
    for (Map<String, String> row : rows("no-vcf", "win-no-vcf")) {
      assertThat(solver.byFours(position(row), A_SECOND)).as(row.get("id")).isEmpty();
    }
  }

  @Test
  void everyForbiddenRenjuPointIsKnown() throws IOException {
    for (Map<String, String> row : Corpus.table("renju-forbidden.tsv")) {
      Board board = Board.empty(15);
      for (Color color : Color.values()) {
        for (String stone : words(row.get(color.id()))) {
          board = board.with(Boards.point(stone, 15), color);
        }
      }
      SearchBoard searchBoard =
          new SearchBoard(Weights.TUNED, new Position(board, Rule.RENJU, Color.BLACK));
      assertThat(Positions.freePoints(board))
          .as(row.get("id"))
          .filteredOn(
              point -> !ForbiddenMoves.allow(searchBoard, SearchBoard.BLACK, Cell.of(point)))
          .map(point -> point.text(15))
          .containsExactlyInAnyOrderElementsOf(words(row.get("forbidden").replaceAll(":\\S+", "")));
    }
  }

  private static List<String> words(String cell) {
    return cell.equals("-") ? List.of() : List.of(cell.split(" "));
  }

  private static List<Map<String, String>> rows(String... claims) throws IOException {
    List<Map<String, String>> rows =
        Corpus.table("engine/forced-wins.tsv").stream()
            .filter(row -> List.of(claims).contains(row.get("claim")))
            .toList();
    assertThat(rows).isNotEmpty();
    return rows;
  }

  private static Position position(Map<String, String> row) {
    Rule rule = Named.find(Rule.class, row.get("rule")).orElseThrow();
    return Positions.after(rule, Integer.parseInt(row.get("size")), row.get("moves"));
  }
}

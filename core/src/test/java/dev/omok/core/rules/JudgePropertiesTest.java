package dev.omok.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Grids;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.slow.SlowFouls;
import dev.omok.core.slow.SlowJudge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class JudgePropertiesTest {
  @Provide
  Arbitrary<int[][]> grids() {
    return Grids.any();
  }

  @Property(seed = "1")
  void everyRunIsJudgedAsTheSlowJudgeDoes(@ForAll("grids") int[][] cells, @ForAll Rule rule) {
    Verdict verdict = rule.judge(Board.of(cells));
    List<Line> idle = SlowJudge.runs(cells, rule, false);
    assertThat(verdict.lines()).isEqualTo(SlowJudge.runs(cells, rule, true));
    assertThat(verdict.overlines())
        .isEqualTo(idle.stream().filter(run -> run.length() > 5).toList());
    assertThat(verdict.blocked())
        .isEqualTo(idle.stream().filter(run -> run.length() == 5).toList());
  }

  @Property(seed = "2")
  void theFirstFiveNamesTheWinner(@ForAll("grids") int[][] cells) {
    Verdict verdict = Rule.STANDARD.judge(Board.of(cells));
    int[] answer =
        verdict
            .start()
            .map(
                start ->
                    new int[] {verdict.winner().orElseThrow().number(), start.row(), start.col()})
            .orElse(new int[] {0});
    assertThat(answer).isEqualTo(SlowJudge.firstFive(cells));
  }

  @Property(seed = "3", tries = 300)
  void aMoveWinsExactlyWhenItsStoneIsInAWinningLine(
      @ForAll("grids") int[][] cells, @ForAll Rule rule) {
    Board board = Board.of(cells);
    List<Line> wins = SlowJudge.runs(cells, rule, true);
    Map<Point, Line> firstThrough = new HashMap<>();
    wins.forEach(line -> line.stones().forEach(stone -> firstThrough.putIfAbsent(stone, line)));
    for (Point point : points(board)) {
      assertThat(rule.winThrough(board, point).orElse(null)).isEqualTo(firstThrough.get(point));
    }
  }

  @Property(seed = "4", tries = 600)
  void forbiddenPointsAreThoseOfThePlainRecursiveTest(
      @ForAll("grids") int[][] cells, @ForAll boolean renju, @ForAll Color color) {
    Rule rule = renju ? Rule.RENJU : Rule.OMOK;
    Board board = Board.of(cells);
    List<Forbidden> found = rule.forbiddenPoints(board, color);
    assertThat(found)
        .map(foul -> Map.entry(foul.point(), foul.kind()))
        .containsExactlyElementsOf(SlowFouls.all(cells, rule, color).entrySet());
    assertThat(points(board).stream().flatMap(point -> rule.forbids(board, point, color).stream()))
        .isEqualTo(found);
    for (Forbidden foul : found) {
      assertThat(foul.stones())
          .hasSizeGreaterThanOrEqualTo(4)
          .isSorted()
          .allMatch(stone -> board.has(stone, color));
    }
  }

  @Property(seed = "5", tries = 400)
  void turningOrMirroringTheBoardTurnsTheVerdictWithIt(
      @ForAll("grids") int[][] cells,
      @ForAll Rule rule,
      @ForAll @IntRange(min = 0, max = 7) int symmetry) {
    Board board = Board.of(cells);
    boolean transposes = symmetry >= 4;
    UnaryOperator<Point> turn =
        point -> {
          int row = (symmetry & 1) == 0 ? point.row() : board.rows() + 1 - point.row();
          int col = (symmetry & 2) == 0 ? point.col() : board.cols() + 1 - point.col();
          return transposes ? new Point(col, row) : new Point(row, col);
        };
    Board turned =
        transposes
            ? Board.empty(board.cols(), board.rows())
            : Board.empty(board.rows(), board.cols());
    for (Color color : Color.values()) {
      for (Point stone : board.stones(color)) {
        turned = turned.with(turn.apply(stone), color);
      }
    }
    assertThat(findings(rule.judge(turned), point -> point))
        .isEqualTo(findings(rule.judge(board), turn));
  }

  /** A verdict without its order, which a symmetry changes. */
  private static List<Set<?>> findings(Verdict verdict, UnaryOperator<Point> turn) {
    List<Set<?>> findings = new ArrayList<>();
    for (List<Line> lines : List.of(verdict.lines(), verdict.overlines(), verdict.blocked())) {
      findings.add(
          lines.stream()
              .map(line -> line.stones().stream().map(turn).sorted().toList())
              .collect(Collectors.toSet()));
    }
    findings.add(
        verdict.forbidden().stream()
            .map(foul -> List.of(turn.apply(foul.point()), foul.color(), foul.kind()))
            .collect(Collectors.toSet()));
    return findings;
  }

  private static List<Point> points(Board board) {
    return IntStream.range(0, board.rows() * board.cols())
        .mapToObj(i -> new Point(i / board.cols() + 1, i % board.cols() + 1))
        .toList();
  }
}

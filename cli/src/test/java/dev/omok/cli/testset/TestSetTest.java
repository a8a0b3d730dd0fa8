package dev.omok.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TestSetTest {
  private final DesignedBoards designed = new DesignedBoards(Rule.STANDARD, 19);

  @ParameterizedTest
  @EnumSource
  void everyBoardHasOneAnswerAndTheDefaultCountReachesTheRandomOnes(Rule rule) {
    for (int size : new int[] {5, 12, 19, 26}) {
      List<Board> boards = new TestSet(rule, size, size, TestSet.DEFAULT_COUNT).boards().toList();

      assertThat(boards)
          .hasSize(600)
          .allMatch(board -> board.rows() == size && board.cols() == size);
      assertThat(boards).allMatch(board -> rule.judge(board).lines().size() <= 1);
      assertThat(new DesignedBoards(rule, size).all()).as("size %d", size).hasSizeLessThan(570);
    }
  }

  @Test
  void theSeedChoosesOnlyTheRandomBoardsAndTheCountOnlyWhereTheyEnd() {
    List<Board> boards = boards(7, 600);
    int firstRandom = designed.all().size();

    assertThat(boards).doesNotHaveDuplicates().startsWith(designed.all().toArray(Board[]::new));
    assertThat(boards(7, 700).subList(0, 600)).isEqualTo(boards);
    assertThat(boards(8, 600).subList(firstRandom, 600)).doesNotContainAnyElementsOf(boards);
  }

  @Test
  void randomBoardsAreSparseAndDenseAndWonByEitherColourOrNeither() {
    List<Board> random = boards(1, 600).subList(designed.all().size(), 600);

    assertThat(random)
        .anyMatch(board -> board.freePoints() > 320)
        .anyMatch(board -> board.freePoints() < 5);
    assertThat(random.stream().map(board -> Rule.STANDARD.judge(board).winner()).distinct())
        .hasSize(3);
  }

  @Test
  void aFiveOfEachColourAndDirectionLiesAtEachEdgeAndCorner() {
    List<Line> fives =
        designed.of(Family.FIVES).stream()
            .map(board -> Rule.STANDARD.judge(board).lines().get(0))
            .toList();

    assertThat(fives).hasSize(2 * 4 * 9).doesNotHaveDuplicates();
    for (Color color : Color.values()) {
      assertThat(fives)
          .contains(
              new Line(color, Direction.RIGHT, new Point(19, 15), 5),
              new Line(color, Direction.DOWN, new Point(8, 19), 5),
              new Line(color, Direction.DOWN_RIGHT, new Point(1, 15), 5),
              new Line(color, Direction.UP_RIGHT, new Point(5, 1), 5));
    }
  }

  @Test
  void sharingBoardsLosesNoOverline() {
    assertThat(
            designed.of(Family.SIXES).stream()
                .flatMap(board -> Rule.STANDARD.judge(board).overlines().stream()))
        .hasSize(2 * 4 * 9)
        .doesNotHaveDuplicates()
        .allMatch(line -> line.length() == 6);
  }

  @Test
  void aFiveCrossesAnOverlineInEachPairOfDirectionsInEightWays() {
    Set<List<Object>> crossings = new HashSet<>();
    for (Board board : designed.of(Family.FIVES_ACROSS_OVERLINES)) {
      Verdict verdict = Rule.STANDARD.judge(board);
      Line five = verdict.lines().get(0);
      Line six = verdict.overlines().get(0);
      Point shared =
          five.stones().stream().filter(six.stones()::contains).findFirst().orElseThrow();
      crossings.add(
          List.of(
              five.direction(),
              six.direction(),
              five.stones().indexOf(shared),
              six.stones().indexOf(shared)));
    }

    assertThat(crossings)
        .hasSize(4 * 3 * 8)
        .contains(List.of(Direction.RIGHT, Direction.DOWN, 1, 1));
  }

  @Test
  void theFirstBoardsCrossEveryStoneOfAFiveWithEveryStoneOfASixAtEveryAngle() {
    Set<List<Object>> crossings = new HashSet<>();
    for (Board board : boards(1, 150)) {
      Verdict verdict = Rule.STANDARD.judge(board);
      for (Line five : verdict.lines()) {
        for (Line six : verdict.overlines()) {
          five.stones().stream()
              .filter(stone -> six.length() == 6 && six.stones().contains(stone))
              .forEach(
                  stone ->
                      crossings.add(
                          List.of(
                              five.direction(),
                              six.direction(),
                              five.stones().indexOf(stone),
                              six.stones().indexOf(stone))));
        }
      }
    }

    assertThat(crossings).hasSize(4 * 3 * 5 * 6);
  }

  @Test
  void theFirstBoardsHoldAFiveOfEachColourAndDirectionWithEachKindOfEnds() {
    Set<List<Object>> kinds = new HashSet<>();
    for (Board board : boards(1, 150)) {
      for (Line five : Rule.STANDARD.judge(board).lines()) {
        kinds.add(
            List.of(
                five.color(),
                five.direction(),
                endAt(five.start().step(five.direction(), -1), board),
                endAt(five.start().step(five.direction(), 5), board)));
      }
    }

    // Only a diagonal can have an edge at both ends.
    assertThat(kinds).hasSize(2 * (4 * 3 * 3 - 2));
  }

  private static String endAt(Point point, Board board) {
    return !board.contains(point) ? "edge" : board.isFree(point) ? "open" : "blocked";
  }

  @ParameterizedTest
  @EnumSource
  void everyFamilyReachesEveryEdgeInBothColours(Family family) {
    for (Color color : Color.values()) {
      List<Point> stones =
          designed.of(family).stream().flatMap(board -> board.stones(color).stream()).toList();

      assertThat(stones).extracting(Point::row).contains(1, 19);
      assertThat(stones).extracting(Point::col).contains(1, 19);
    }
  }

  @Test
  void aShortTestSetHasEveryFamily() {
    List<Board> boards =
        boards(1, 1 + Stream.of(Family.values()).mapToInt(Family::boardsPerRound).sum());

    assertThat(Family.values())
        .noneMatch(family -> Collections.disjoint(designed.of(family), boards));
  }

  private static List<Board> boards(long seed, int count) {
    return new TestSet(Rule.STANDARD, 19, seed, count).boards().toList();
  }
}

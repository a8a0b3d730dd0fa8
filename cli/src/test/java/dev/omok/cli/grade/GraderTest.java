package dev.omok.cli.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.cli.grade.Grid.Ray;
import dev.omok.cli.grade.Run.Ending;
import dev.omok.cli.testset.Description;
import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GraderTest {
  private static final TestSet TESTS = new TestSet(Rule.STANDARD, 19, 1, TestSet.DEFAULT_COUNT);

  @ParameterizedTest
  @EnumSource
  void aWrongJudgeIsCaughtAndShownABoardFromWhichNoStoneCanGo(WrongJudge judge) {
    Failure failure = failureOf(judge.answer);
    assertThat(grade(TESTS, judge.answer).boards()).as("%s", judge).isLessThanOrEqualTo(150);
    assertThat(failure.stones())
        .as("%s", failure.board())
        .isLessThanOrEqualTo(judge == WrongJudge.LEAVES_EACH_END_AT_ITS_FIRST_LONG_RUN ? 15 : 12);
    assertThat(TestSet.hasOneAnswer(failure.board(), Rule.STANDARD)).isTrue();
    assertThat(failure.expected())
        .isEqualTo(new Grid(TESTS.input(failure.board())).first(Ray::wins));
    assertThat(fails(judge.answer, failure.board())).isTrue();
    assertThat(withoutEachStone(failure.board()))
        .noneMatch(
            board -> TestSet.hasOneAnswer(board, Rule.STANDARD) && fails(judge.answer, board));
  }

  @Test
  void aRightJudgePassesHoweverItSpacesItsAnswer() {
    Grade passed = new Grade.Passed(TestSet.DEFAULT_COUNT);

    assertThat(grade(TESTS, grid -> grid.first(Ray::wins))).isEqualTo(passed);
    assertThat(grade(TESTS, grid -> "\t" + grid.first(Ray::wins).replace("\n", " \r\n\n")))
        .isEqualTo(passed);
    assertThat(grade(TESTS, grid -> grid.first(Ray::wins).strip().replace('\n', ' ')))
        .isEqualTo(passed);
  }

  @Test
  void theRuleDecidesWhichJudgeIsRight() {
    TestSet freestyle = new TestSet(Rule.FREESTYLE, 15, 2, TestSet.DEFAULT_COUNT);

    assertThat(grade(freestyle, WrongJudge.NEVER_LOOKS_PAST_THE_FIFTH.answer))
        .isInstanceOf(Grade.Passed.class);
    assertThat(grade(freestyle, grid -> grid.first(Ray::wins))).isInstanceOf(Grade.Failed.class);
  }

  @Test
  void anExtraTokenIsWrong() {
    assertThat(failureOf(grid -> grid.first(Ray::wins) + "done").kind())
        .isEqualTo(Failure.Kind.WRONG_ANSWER);
  }

  @Test
  void aJudgeThatUsesUpAnOverlinesStonesIsShownAFiveThatCrossesOne() {
    Failure failure = failureOf(WrongJudge.MARKS_AN_OVERLINES_STONES_AS_USED.answer);

    assertThat(failure.stones()).isEqualTo(10);
    assertThat(failure.run().out()).isEqualTo("0");
    assertThat(Description.of(failure.board(), Rule.STANDARD))
        .contains("a five that crosses an overline");
  }

  @Test
  void aCrowdedBoardShrinksToTheStonesThatMatter() {
    Point one = new Point(4, 13);
    Point other = new Point(16, 6);
    Function<Grid, String> judge =
        grid -> grid.cells[3][12] == 1 && grid.cells[15][5] == 2 ? "?" : grid.first(Ray::wins);

    assertThat(failureOf(judge).board())
        .isEqualTo(Board.empty(19).with(one, Color.BLACK).with(other, Color.WHITE));
  }

  @Test
  void theCountOfBoardsEndsAtTheFirstFailureAndProgressIsTold() {
    String seventh = TESTS.input(TESTS.boards().skip(6).findFirst().orElseThrow());
    List<String> told = new ArrayList<>();

    Grade grade =
        Grader.grade(
            TESTS,
            input -> run(grid -> input.equals(seventh) ? "?" : grid.first(Ray::wins), input),
            told::add);

    assertThat(grade.boards()).isEqualTo(7);
    assertThat(told)
        .contains("6 of 600 boards")
        .doesNotContain("7 of 600 boards")
        .last()
        .asString()
        .startsWith("board 7 failed; shrinking");
  }

  private static Failure failureOf(Function<Grid, String> judge) {
    Grade grade = grade(TESTS, judge);
    assertThat(grade).isInstanceOf(Grade.Failed.class);
    return ((Grade.Failed) grade).failure();
  }

  private static Grade grade(TestSet tests, Function<Grid, String> judge) {
    return Grader.grade(tests, input -> run(judge, input), progress -> {});
  }

  private static boolean fails(Function<Grid, String> judge, Board board) {
    return Failure.of(board, TESTS.answer(board), run(judge, TESTS.input(board))).isPresent();
  }

  private static Run run(Function<Grid, String> judge, String input) {
    try {
      return new Run(Ending.EXITED, 0, judge.apply(new Grid(input)), "");
    } catch (ArrayIndexOutOfBoundsException e) {
      return new Run(Ending.EXITED, 1, "", e.toString());
    }
  }

  private static List<Board> withoutEachStone(Board board) {
    int[][] cells = new Grid(TESTS.input(board)).cells;
    List<Board> boards = new ArrayList<>();
    for (Color color : Color.values()) {
      for (Point stone : board.stones(color)) {
        cells[stone.row() - 1][stone.col() - 1] = 0;
        boards.add(Board.of(cells));
        cells[stone.row() - 1][stone.col() - 1] = color.number();
      }
    }
    return boards;
  }
}

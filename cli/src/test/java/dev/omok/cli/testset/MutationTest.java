package dev.omok.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.cli.testset.Mutants.Mutant;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The test set against every one-slip mutant of right judges in several styles. A mutant that it
 * passes must also pass many other boards, since most slips that go unnoticed change nothing. For a
 * longer search, set the property {@code omok.mutation.boards}.
 */
class MutationTest {
  private static final int SIZE = 19;
  private static final int SHORT_COUNT = 150;

  @SuppressWarnings("ArrayRecordComponent") // Cases are never compared by their arrays.
  private record Case(Board board, int[][] cells, int[] answer) {
    static Case of(Board board) {
      int[][] cells = new int[SIZE][SIZE];
      for (Color color : Color.values()) {
        board
            .stones(color)
            .forEach(stone -> cells[stone.row() - 1][stone.col() - 1] = color.number());
      }
      int[] answer =
          Rule.STANDARD.judge(board).lines().stream()
              .flatMapToInt(
                  five ->
                      IntStream.of(five.color().number(), five.start().row(), five.start().col()))
              .toArray();
      return new Case(board, cells, answer);
    }

    boolean catches(Mutant mutant) {
      try {
        return !Arrays.equals(mutant.judge().apply(cells), answer);
      } catch (IndexOutOfBoundsException
          | NegativeArraySizeException
          | IllegalStateException crash) {
        return true;
      }
    }
  }

  private static final List<Case> TEST_SET =
      new TestSet(Rule.STANDARD, SIZE, 1, TestSet.DEFAULT_COUNT).boards().map(Case::of).toList();

  private static final List<Case> OTHERS = others(Integer.getInteger("omok.mutation.boards", 1500));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from-the-first-stone",
        "both-ways-with-a-border",
        "window-in-eight-directions",
        "counter-along-each-line",
        "a-table-for-each-direction",
        "visited-marks"
      })
  void everyMutantThatIsWrongAnywhereIsCaughtEarly(String style, @TempDir Path folder)
      throws Exception {
    List<Mutant> mutants =
        Mutants.of(
            Files.readAllLines(Path.of("src/test/resources/judges", style + ".txt")), folder);
    assertThat(mutants).hasSizeGreaterThan(100);
    assertThat(TEST_SET).noneMatch(each -> each.catches(mutants.get(0)));

    List<String> missed = new ArrayList<>();
    for (Mutant mutant : mutants) {
      if (TEST_SET.stream().limit(SHORT_COUNT).noneMatch(each -> each.catches(mutant))) {
        Stream.concat(TEST_SET.stream().skip(SHORT_COUNT), OTHERS.stream())
            .filter(each -> each.catches(mutant))
            .findFirst()
            .ifPresent(
                each ->
                    missed.add(
                        mutant.change()
                            + " fails board "
                            + (TEST_SET.indexOf(each) + 1)
                            + ":\n"
                            + each.board()));
      }
    }
    assertThat(missed).isEmpty();
  }

  /** A few runs that are heaped on one another, most often near an edge. */
  private static List<Case> others(int count) {
    Random random = new Random(26);
    return Stream.generate(() -> heap(random))
        .filter(board -> TestSet.hasOneAnswer(board, Rule.STANDARD))
        .limit(count)
        .map(Case::of)
        .toList();
  }

  private static Board heap(Random random) {
    Board board = Board.empty(SIZE);
    Color main = Color.values()[random.nextInt(2)];
    Point through = new Point(coordinate(random), coordinate(random));
    for (int runs = 1 + random.nextInt(6); runs > 0; runs--) {
      int length =
          board.freePoints() == SIZE * SIZE ? 5 + random.nextInt(2) : 1 + random.nextInt(8);
      Direction direction = Direction.values()[random.nextInt(4)];
      Color color = random.nextInt(4) == 0 ? main.opponent() : main;
      Point start = through.step(direction, -random.nextInt(length));
      for (Point stone : new Line(color, direction, start, length).stones()) {
        board = board.isFree(stone) ? board.with(stone, color) : board;
      }
      through =
          random.nextInt(5) == 0
              ? new Point(coordinate(random), coordinate(random))
              : start.step(direction, random.nextInt(length + 2) - 1);
    }
    return board;
  }

  private static int coordinate(Random random) {
    int near = 1 + random.nextInt(random.nextBoolean() ? 6 : SIZE);
    return random.nextBoolean() ? near : SIZE + 1 - near;
  }
}

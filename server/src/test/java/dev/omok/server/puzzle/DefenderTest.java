package dev.omok.server.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.Motif;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefenderTest {
  private static final Budget ENOUGH = Budget.ofNodes(Long.MAX_VALUE);

  /** Black has h8, i8 and j8 with both ends open, and White has scattered stones. */
  private static final Puzzle OPEN_THREE =
      new Puzzle(
          "three",
          Rule.STANDARD,
          15,
          1000,
          "h8 a1 i8 a3 j8 a5",
          "k8 g8 l8",
          Puzzle.Goal.WIN,
          Optional.of(Motif.OPEN_FOUR),
          Optional.empty());

  /** The same three, a move earlier, when White can still block either end. */
  private static final Puzzle STOP_THE_THREE =
      new Puzzle(
          "stop",
          Rule.STANDARD,
          15,
          800,
          "h8 a1 i8 a3 j8",
          "k8 g8",
          Puzzle.Goal.DEFEND,
          Optional.of(Motif.OPEN_FOUR),
          Optional.empty());

  private final Defender defender = new Defender();

  @ParameterizedTest
  @ValueSource(strings = {"k8", "g8"})
  void anyMoveThatKeepsTheWinGoesOnAndIsNotYetRecorded(String move) {
    PuzzleVerdict verdict =
        PuzzleVerdict.of(
            answer(List.of(point(move))),
            result -> {
              throw new AssertionError(result);
            });

    assertThat(verdict.status()).isEqualTo(PuzzleVerdict.Progress.CONTINUE);
    assertThat(verdict.reply()).isPresent();
  }

  @Test
  void playingTheSolutionOutSolvesThePuzzle() {
    List<Point> solution = defender.solution(OPEN_THREE, List.of(), ENOUGH);

    assertThat(solution).hasSize(3).startsWith(defender.hint(OPEN_THREE, List.of(), ENOUGH));
    assertThat(recorded(solution)).containsExactly(TryResult.SOLVED);
  }

  @Test
  void aMoveThatLetsTheWinGoFails() {
    assertThat(recorded(List.of(point("o15")))).containsExactly(TryResult.FAILED);
  }

  @ParameterizedTest
  @CsvSource({
    "h8, Move 1 is on a stone",
    "z8, Move 1 is off the board",
    "k8 g8, ending with your own",
    "k8 o1 l8, Move 2 is not the reply that the server gave",
    "o15 g8 k8, over after move 1"
  })
  void movesThatWereNeverPlayedAreRefused(String moves, String cause) {
    assertThatThrownBy(() -> answer(Stream.of(moves.split(" ")).map(DefenderTest::point).toList()))
        .isInstanceOf(Refused.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aDefenceIsOneMoveAndAnyOtherIsShownTheWinThatItAllows() {
    assertThat(defender.answer(STOP_THE_THREE, List.of(point("g8")), ENOUGH)).isEmpty();
    assertThat(defender.solution(STOP_THE_THREE, List.of(), ENOUGH)).containsExactly(point("k8"));

    Defence refutation =
        defender.answer(STOP_THE_THREE, List.of(point("l8")), ENOUGH).orElseThrow();

    assertThat(refutation.tactic().orElseThrow().line()).hasSize(3).startsWith(point("g8"));
    assertThatThrownBy(
            () -> defender.hint(STOP_THE_THREE, List.of(point("g8"), point("k8")), ENOUGH))
        .hasMessageContaining("over after move 1");
  }

  @Test
  void aWinInOneIsFailedByAMoveThatOnlyWinsLater() {
    Puzzle openFour =
        new Puzzle(
            "five",
            Rule.STANDARD,
            15,
            400,
            "h8 a1 i8 a3 j8 a5 k8 a7",
            "l8",
            Puzzle.Goal.WIN,
            Optional.of(Motif.FIVE),
            Optional.empty());

    assertThat(defender.answer(openFour, List.of(point("g8")), ENOUGH).map(Defence::outcome))
        .contains(Defence.Outcome.TOO_LATE);
    assertThat(defender.answer(openFour, List.of(point("o15")), ENOUGH).map(Defence::outcome))
        .contains(Defence.Outcome.HOLDS);
  }

  private List<TryResult> recorded(List<Point> moves) {
    List<TryResult> results = new ArrayList<>();
    PuzzleVerdict.of(
        answer(moves),
        result -> {
          results.add(result);
          return Optional.empty();
        });
    return results;
  }

  private Defence answer(List<Point> moves) {
    return defender.answer(OPEN_THREE, moves, ENOUGH).orElseThrow();
  }

  private static Point point(String text) {
    return new Point(16 - Integer.parseInt(text.substring(1)), text.charAt(0) - 'a' + 1);
  }
}

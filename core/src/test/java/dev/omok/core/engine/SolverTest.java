package dev.omok.core.engine;

import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.engine.Positions.drawn;
import static dev.omok.core.rules.Rule.CARO;
import static dev.omok.core.rules.Rule.FREESTYLE;
import static dev.omok.core.rules.Rule.OMOK;
import static dev.omok.core.rules.Rule.RENJU;
import static dev.omok.core.rules.Rule.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private final Solver solver = new Solver();

  @Test
  void aFourAndAThreeWinByFours() {
    Win win =
        solve(
                drawn(
                    STANDARD,
                    BLACK,
                    """
                    . . . . . . .
                    O X X X . . .
                    . . . . X . .
                    . . . . X . .
                    . . . . . . .
                    . . . . . . .
                    """))
            .orElseThrow();
    assertThat(win.kind()).isEqualTo(Win.Kind.VCF);
    assertThat(win.line()).hasSize(5).startsWith(new Point(2, 5), new Point(2, 6), new Point(5, 5));
  }

  @Test
  void aBlockThatMakesAFourSpoilsTheWin() {
    String board =
        """
        . . . . . . .
        O X X X . . .
        . . . . X O .
        . . . . X O .
        . . . . . O .
        . . . . . X .
        """;
    assertThat(solver.byFours(drawn(STANDARD, BLACK, board), Budget.ofNodes(1000))).isEmpty();
  }

  @Test
  void aDoubleThreeWinsOnlyWhereItIsAllowed() {
    String board =
        """
        . . . . . . O
        . . X X . . .
        O . . . X . O
        . O . . X O .
        . . . . . . .
        . . O . . . O
        """;
    assertThat(solve(drawn(STANDARD, BLACK, board)).map(Win::kind)).contains(Win.Kind.VCT);
    assertThat(solve(drawn(RENJU, BLACK, board))).isEmpty();
    assertThat(solve(drawn(OMOK, BLACK, board))).isEmpty();
  }

  @Test
  void anOverlineWinsOnlyWhereItCounts() {
    String row = "O O O . O O";
    assertThat(solve(drawn(FREESTYLE, WHITE, row))).isPresent();
    assertThat(solve(drawn(RENJU, WHITE, row))).isPresent();
    assertThat(solve(drawn(STANDARD, WHITE, row))).isEmpty();
  }

  @Test
  void inCaroAFourIsStoppedByShuttingItIn() {
    String row = "O . X X X . . O";
    assertThat(solve(drawn(STANDARD, BLACK, row))).isPresent();
    assertThat(solve(drawn(CARO, BLACK, row))).isEmpty();
  }

  @Test
  void inFreestyleCaroASixWinsThoughItIsShutIn() {
    String row = "O X X X . X X O";
    assertThat(solve(drawn(CARO, BLACK, row))).isEmpty();
    assertThat(solve(drawn(Rule.FREESTYLE_CARO, BLACK, row))).isPresent();
    assertThat(solve(drawn(Rule.FREESTYLE_CARO, BLACK, "O X X . X X O"))).isEmpty();
  }

  @Test
  void inRenjuAFourWinsIfTheOnlyBlockIsForbidden() {
    String board =
        """
        . . . . X . .
        . . . . X . .
        . . . . X . .
        X O O O . . .
        . . . . X . .
        . . . . X . .
        """;
    Win win = solve(drawn(RENJU, WHITE, board)).orElseThrow();
    assertThat(win.line()).hasSize(3).startsWith(new Point(4, 6)).endsWith(new Point(4, 5));
    assertThat(solve(drawn(STANDARD, WHITE, board))).isEmpty();
  }

  @Test
  void aDefenderWhoseLastPointIsForbiddenHasDrawn() {
    String board =
        """
        X O X O X O
        O X O X X O
        O X O X X X
        X O O O . .
        X O X O X O
        O X O X X O
        """;
    assertThat(solve(drawn(RENJU, WHITE, board))).isEmpty();
  }

  @Test
  void aGameThatIsOverHasNoWinLeft() {
    assertThat(solve(drawn(STANDARD, WHITE, "X X X X X\nO O O O ."))).isEmpty();
  }

  @Test
  void aSearchThatFillsItsMemoryGoesOnUntilItsBudgetIsSpent() {
    AtomicLong millis = new AtomicLong();
    Budget budget = Budget.of(Duration.ofMillis(20), () -> millis.incrementAndGet() * 1_000_000);
    Position position = Positions.after(STANDARD, 15, "h8 h9 i9 g7 j8 i7");
    ProofSearch search = new Solver(50).proofSearch(position, BLACK, budget);

    assertThat(search.run().isSettled()).isFalse();
    assertThat(millis.get()).isGreaterThanOrEqualTo(20);
    assertThat(search.size()).isLessThanOrEqualTo(50);
  }

  @Test
  void aQuestionTakesAsManyPositionsTheSecondTime() {
    Position position = Positions.after(STANDARD, 15, "h8 g8 i8 a1 j8 a15 j9 o1 k10 l11");
    solver.solveByFours(position, Budget.UNLIMITED);
    long first = solver.counter().nodes();
    solver.solveByFours(position, Budget.UNLIMITED);

    assertThat(solver.counter().nodes()).isPositive().isEqualTo(first);
  }

  @Test
  void theSearchStopsAtTheDeadline() {
    AtomicLong millis = new AtomicLong();
    Budget budget = Budget.of(Duration.ofMillis(20), () -> millis.incrementAndGet() * 1_000_000);
    assertThat(solver.solve(Positions.after(STANDARD, 15, "h8 h9 i9 g7 j8 i7"), budget)).isEmpty();
    assertThat(millis.get()).isBetween(20L, 25L);
  }

  @ParameterizedTest
  @EnumSource
  void everyWinClaimedOnARandomBoardSurvivesEveryDefence(Rule rule) {
    Random random = new Random(3);
    Set<Win.Kind> seen = EnumSet.noneOf(Win.Kind.class);
    for (int round = 0; round < Integer.getInteger("omok.randomBoards", 200); round++) {
      int size = 6 + round % 6;
      Position position = Positions.random(rule, size, size * size / (2 + round % 5), random);
      Optional<Win> win = solver.solve(position, Budget.ofNodes(3_000));
      win.ifPresent(claim -> Proofs.assertSound(position, claim));
      win.ifPresent(claim -> seen.add(claim.kind()));
    }
    assertThat(seen).containsExactly(Win.Kind.values());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void threadsBetweenThemFindEveryWinByThreatsThatOneFinds(int threads) {
    Random random = new Random(4);
    int wins = 0;
    while (wins < 10) {
      Position position = Positions.random(STANDARD, 9, 16, random);
      if (solver.solve(position, Budget.ofNodes(300)).map(Win::kind).orElse(null) == Win.Kind.VCT) {
        Win win = solver.solve(position, Budget.ofNodes(100_000), threads).orElseThrow();
        Proofs.assertPlayable(position, win);
        assertThat(solver.startingWith(position, win.line().get(0), Budget.ofNodes(100_000)))
            .isPresent();
        wins++;
      }
    }
  }

  private Optional<Win> solve(Position position) {
    Optional<Win> win = solver.solve(position, Budget.ofNodes(100_000));
    win.ifPresent(claim -> Proofs.assertSound(position, claim));
    return win;
  }
}

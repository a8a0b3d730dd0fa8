package dev.omok.core.engine;

import static dev.omok.core.board.Boards.point;
import static dev.omok.core.board.Color.BLACK;
import static dev.omok.core.board.Color.WHITE;
import static dev.omok.core.engine.Engine.MAX_LEVEL;
import static dev.omok.core.rules.Rule.FREESTYLE;
import static dev.omok.core.rules.Rule.RENJU;
import static dev.omok.core.rules.Rule.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
  private static final Budget BRIEF = Budget.ofNodes(20_000);

  private final Engine engine = new Engine();
  private final AtomicLong millis = new AtomicLong();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aLegalMoveComesPromptlyWhenTheOnlyBlockIsForbidden(int level) {
    Position position = Positions.after(RENJU, 15, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assertThat(WinChecker.isLegal(position, point("g7", 15))).isFalse();
    Point move = engine.move(position, level, 0, ticking(10_000)).orElseThrow();
    assertThat(WinChecker.isLegal(position, move)).isTrue();
    assertThat(millis.get()).isLessThan(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void theOneSavingBlockIsFound(int level) {
    String moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    assertThat(engine.move(Positions.after(FREESTYLE, 15, moves), level, 0, BRIEF))
        .contains(point("e7", 15));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void makingFiveComesBeforeBlockingOne(int level) {
    Position position = Positions.drawn(STANDARD, WHITE, "X X X X .\n. O O O O");
    assertThat(engine.move(position, level, 0, BRIEF)).contains(new Point(2, 1));
  }

  @Test
  void aWinInSevenPliesIsPreferredToTheLongerOneThatIsProvenFirst() {
    String moves = "m8 j10 n4 k4 k5 j8 l7 h8 j5 k6 l5 m5 l6 l8 l4 l3 j6 i8 k8 n2 m7 g8 f8 j4";
    Position position = Positions.after(STANDARD, 15, moves);

    assertThat(engine.choose(position, Level.of(MAX_LEVEL), 0, BRIEF, point -> true))
        .map(ScoredMove::score)
        .contains(Score.winAt(6));
  }

  @Test
  void theWeakestLevelSometimesOverlooksAThreeButStaysNearThePlay() {
    Position position = Positions.after(STANDARD, 15, "h8 h9 i8 i10 j8");
    List<Point> moves = movesBySeed(position, 1);
    assertThat(moves.stream().filter(move -> move.row() == 8).count()).isBetween(25L, 75L);
    assertThat(moves).allMatch(move -> Math.abs(move.row() - 7) <= 4);
    assertThat(movesBySeed(position, 3)).allMatch(move -> move.row() == 8);
  }

  @ParameterizedTest
  @EnumSource
  void wholeGamesAreLegalOnEverySize(Rule rule) {
    for (int size = 5; size <= Board.MAX_SIZE; size++) {
      Position position = new Position(Board.empty(size), rule, BLACK);
      while (rule.judge(position.board()).winner().isEmpty()) {
        int level = 1 + (position.turn() == BLACK ? size : size / MAX_LEVEL) % MAX_LEVEL;
        Optional<Point> move = engine.move(position, level, size, Budget.ofNodes(300));
        assertThat(move.isPresent())
            .isEqualTo(rule.hasLegalMove(position.board(), position.turn()));
        if (move.isEmpty()) {
          break;
        }
        assertThat(WinChecker.isLegal(position, move.get())).as("%s", position).isTrue();
        position = position.after(move.get());
      }
    }
  }

  @Test
  void onlyAllowedPointsArePlayed() {
    Predicate<Point> longPro = p -> Math.max(Math.abs(p.row() - 8), Math.abs(p.col() - 8)) > 3;
    for (String opening : List.of("h8 h9", "h8 a1")) {
      Position position = Positions.after(STANDARD, 15, opening);
      assertThat(engine.move(position, MAX_LEVEL, 0, BRIEF, longPro).orElseThrow())
          .matches(longPro);
      assertThat(engine.move(position, 1, 0, BRIEF, point("o15", 15)::equals))
          .contains(point("o15", 15));
      assertThat(engine.move(position, 1, 0, BRIEF, point -> false)).isEmpty();
    }
  }

  @Test
  void thinkingStopsByTheDeadline() {
    Position position = Positions.after(STANDARD, 15, "h8 h9 i9");
    assertThat(engine.move(position, MAX_LEVEL, 0, ticking(100))).isPresent();
    assertThat(millis.get()).isBetween(50L, 102L);
  }

  @Test
  void helperThreadsFindTheSavingBlockAndStopWithTheSearch() {
    String moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    Engine team = new Engine(TranspositionTable.MAX_BYTES, 3);

    assertThat(team.move(Positions.after(FREESTYLE, 15, moves), MAX_LEVEL, 0, BRIEF))
        .contains(point("e7", 15));
    assertThat(team.move(Positions.after(STANDARD, 15, "h8 h9 i9"), MAX_LEVEL, 0, ticking(100)))
        .isPresent();
    assertThat(millis.get()).isBetween(50L, 102L);
  }

  @Test
  void threadsDoNotStrengthenALowerLevel() {
    Position position = Positions.after(STANDARD, 15, "h8 h9 i9");
    Level level = Level.of(4);

    assertThat(new Engine(0, 3).choose(position, level, 0, BRIEF, point -> true))
        .isEqualTo(new Engine(0).choose(position, level, 0, BRIEF, point -> true));
  }

  @Test
  void anEngineNeedsAThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Engine(0, 0))
        .withMessage("A search has 1 thread or more, not 0");
  }

  @Test
  void noTimeAtAllStillGivesAMove() {
    assertThat(engine.move(Positions.after(STANDARD, 15, "h8"), MAX_LEVEL, 0, ticking(0)))
        .isPresent();
  }

  @Test
  void theSideWithMoreInPlayIsTheFavourite() {
    assertThat(engine.favourite(Positions.after(STANDARD, 15, "h8 a1 i9"), BRIEF)).isEqualTo(BLACK);
    assertThat(engine.favourite(Positions.after(STANDARD, 15, "a1 h8 o1"), BRIEF)).isEqualTo(WHITE);
  }

  @Test
  void aBalancingStoneLeavesTheGameMoreEvenThanTheBestMove() {
    Position position = Positions.after(STANDARD, 15, "h8 k11");
    Point best = engine.move(position, MAX_LEVEL, 0, BRIEF).orElseThrow();
    Point even = engine.balancingStone(position, 0, Budget.ofNodes(200_000)).orElseThrow();
    assertThat(imbalance(position.after(even))).isLessThan(imbalance(position.after(best)) / 2);
  }

  @Test
  void anUnknownLevelIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> engine.move(Positions.after(STANDARD, 15, "h8"), 6, 0, BRIEF))
        .withMessage("A level is 1 to 5, not 6");
  }

  /** A budget on a clock that gains a millisecond each time it is read. */
  private Budget ticking(int limit) {
    return Budget.of(Duration.ofMillis(limit), () -> millis.incrementAndGet() * 1_000_000);
  }

  private List<Point> movesBySeed(Position position, int level) {
    return LongStream.range(0, 100)
        .mapToObj(seed -> engine.move(position, level, seed, BRIEF).orElseThrow())
        .toList();
  }

  private int imbalance(Position position) {
    Level level = Level.of(MAX_LEVEL);
    return Math.abs(engine.choose(position, level, 0, BRIEF, point -> true).orElseThrow().score());
  }
}

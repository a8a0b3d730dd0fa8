package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.engine.GameReview.Mark;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameReviewerTest {
  private static final Budget AMPLE = Budget.ofNodes(Long.MAX_VALUE);

  /** White leaves the open three h8 i8 j8 alone. Only the last moves are reviewed, for speed. */
  private static final List<Position> LOST = ending("h8 h9 i8 i9 j8 a1 k8 g8 l8", 5);

  private final Engine engine = new Engine();
  private final Solver solver = new Solver();

  @Test
  void theMoveThatIgnoresAnOpenThreeLosesTheGame() {
    GameReview review = new GameReviewer(LOST).run(engine, solver, AMPLE);
    ReviewedMove losing = review.moves().get(0);

    assertThat(review.complete()).isTrue();
    assertThat(review.lostAt()).hasValue(1);
    assertThat(losing.mark()).contains(Mark.BLUNDER);
    assertThat(losing.allowed().orElseThrow().motif()).isEqualTo(Motif.OPEN_FOUR);
    assertThat(losing.best().get(0).text(15)).isIn("g8", "k8");
    assertThat(review.moves()).map(ReviewedMove::winRate).containsOnly(1.0);
    assertThat(review.moves().subList(1, 4)).allMatch(move -> move.mark().isEmpty());
  }

  @Test
  void aWinThatWasLetGoIsMarkedAndIsNotTheOneThatLostTheGame() {
    List<Position> game = ending("h8 h9 i8 i9 j8 a1 a15 o1 k8 g8 l8", 5);
    GameReview review = new GameReviewer(game).run(engine, solver, AMPLE);

    assertThat(review.moves().get(1).mark()).contains(Mark.MISSED_WIN);
    assertThat(review.moves().get(1).missed()).contains(Motif.OPEN_FOUR);
    assertThat(review.lostAt()).hasValue(3);
  }

  @Test
  void aReviewGoesOnFromItsSavedTextAtEveryStep() {
    GameReviewer reviewer = new GameReviewer(LOST);
    while (!reviewer.review().complete()) {
      reviewer.step(engine, solver, AMPLE);
      GameReviewer resumed = GameReviewer.resume(LOST, reviewer.save());
      assertThat(resumed.review().moves()).isEqualTo(reviewer.review().moves());
      reviewer = resumed;
    }
    assertThat(reviewer.review().lostAt()).hasValue(1);
  }

  @Test
  void aStepThatItsDeadlineCutsShortChangesNothing() {
    GameReviewer reviewer = new GameReviewer(LOST);
    String before = reviewer.save();
    reviewer.step(engine, solver, AMPLE.until(() -> true));

    assertThat(reviewer.save()).isEqualTo(before);
    assertThat(reviewer.review().complete()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "STANDARD, h8 g8 i8 a1 j8 a15 k8 o1, FIVE",
    "STANDARD, h8 a1 i8 a15 j8 o1, OPEN_FOUR",
    "STANDARD, e8 d8 f8 h4 g8 a1 h5 a15 h6 o1 h7 o15, DOUBLE_FOUR",
    "STANDARD, e8 d8 f8 a1 g8 a15 h6 o1 h7 o15, FOUR_THREE",
    "STANDARD, f8 a1 g8 a15 h6 o1 h7 o15, DOUBLE_THREE",
    "RENJU, f8 d4 g8 e5 h9 f6 h10 o1 c3, FORBIDDEN_BLOCK"
  })
  void aWinHasThePlayersNameForIt(Rule rule, String moves, Motif motif) {
    Optional<Tactic> win = Tactic.find(solver, Positions.after(rule, 15, moves), AMPLE);
    assertThat(win.map(Tactic::motif)).contains(motif);
  }

  private static List<Position> ending(String moves, int skipped) {
    List<Position> game = Positions.game(Rule.STANDARD, 15, moves);
    return game.subList(skipped, game.size());
  }
}

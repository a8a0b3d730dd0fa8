package dev.omok.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Boards;
import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview.Mark;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.rules.Forbidden;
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
  void aMoveThatOnlyALongSearchRefutesIsNotRecommended() {
    // A short search finds nothing against f11, in place of move 15.
    List<Position> game =
        Positions.game(Rule.RENJU, 15, "h8 i7 j8 i9 i6 i8 h5 i10 i11 j7 h7 h9 k6 h6 j11");
    Finding likely =
        Finding.NOTHING
            .searched(1, new Analyser.ScoredLine(0, List.of(Boards.point("f11", 15))))
            .with(Finding.Refuge.LIKELY);
    Findings findings = Findings.of(game, ReviewSettings.USUAL).with(14, likely);

    Finding checked =
        new Examiner(engine, solver, AMPLE, ReviewEffort.FULL, findings).checkRefuge(14);

    assertThat(checked.refuted()).contains(Boards.point("f11", 15));
    assertThat(checked.best().stream().limit(1)).doesNotContain(Boards.point("f11", 15));
  }

  @Test
  void aTryIsRefusedIfItLosesAndAcceptedIfItHolds() {
    GameReviewer reviewer = new GameReviewer(LOST);
    Point better = reviewer.run(engine, solver, AMPLE).moves().get(0).best().get(0);
    ReviewedMove elsewhere = reviewer.judge(1, Boards.point("o1", 15), engine, solver, AMPLE);

    assertThat(reviewer.judge(1, better, engine, solver, AMPLE).mark()).isEmpty();
    assertThat(elsewhere.mark()).contains(Mark.BLUNDER);
    assertThat(elsewhere.allowed().map(Tactic::motif)).contains(Motif.OPEN_FOUR);
  }

  @Test
  void theFirstStonesAreMarkedUnlessAnOpeningRuleGovernsThem() {
    List<Position> game = ending("h8 d4 h9 l4 i9 d12 i8 l12 h10 c8 h7 m8 h6", 0);
    GameReview free = new GameReviewer(game).run(engine, solver, AMPLE);
    GameReview swapped =
        new GameReviewer(game, new ReviewSettings(5, Players.PEOPLE)).run(engine, solver, AMPLE);

    assertThat(free.lostAt()).hasValue(6);
    assertThat(free.moves().get(1).mark()).isPresent();
    assertThat(free.moves().get(1).best()).isNotEmpty();
    assertThat(swapped.moves().subList(0, 5)).allMatch(move -> move.mark().isEmpty());
  }

  @Test
  void theChanceIsCertainAfterTheFirstMoveOfAProvenWin() {
    List<Position> game = ending("h8 h9 i8 i9 j8 a1 k8", 6);
    List<Point> line = List.of(Boards.point("k8", 15));
    Findings findings =
        Findings.of(game, ReviewSettings.USUAL)
            .with(0, Finding.NOTHING.solved(1, Optional.of(new Tactic(Motif.OPEN_FOUR, line))))
            .with(1, Finding.NOTHING.with(Finding.Refuge.NOT_FOUND));

    assertThat(findings.winRate(1)).isEqualTo(1.0);
  }

  @Test
  void aLeadIsWorthLessBetweenPrograms() {
    List<Position> game = ending("h8 h9", 2);
    Finding ahead = Finding.NOTHING.searched(1, new Analyser.ScoredLine(200, List.of()));
    Findings people = Findings.of(game, ReviewSettings.USUAL).with(0, ahead);
    Findings programs = Findings.of(game, new ReviewSettings(0, Players.PROGRAMS)).with(0, ahead);

    assertThat(people.winRate(0)).isBetween(0.81, 0.83);
    assertThat(programs.winRate(0)).isBetween(0.76, 0.78);
  }

  @Test
  void anIgnoredOpenThreeLeadsEvenIfALongerProofStartsEarlier() {
    List<Position> game =
        Positions.game(Rule.STANDARD, 19, "j10 i11 k11 i9 l10 j12 k9 h10 l12 g9 m9 f8");
    GameReview review = new GameReviewer(game.subList(6, 13)).run(engine, solver, AMPLE);
    ReviewedMove ninth = review.moves().get(2);

    assertThat(review.lostFrom()).hasValue(7 - 6);
    assertThat(review.lostAt()).hasValue(9 - 6);
    assertThat(ninth.mark()).contains(Mark.BLUNDER);
    assertThat(ninth.best()).isEmpty();
    assertThat(ninth.toughest().get(0).text(19)).isIn("g9", "k13");
  }

  @Test
  void aForbiddenMoveLosesTheGame() {
    List<Position> game = Positions.game(Rule.RENJU, 15, "f8 g9 g8 f10 h9 i9 h10 i11 h8");
    GameReview review = new GameReviewer(game.subList(8, 10)).run(engine, solver, AMPLE);
    ReviewedMove foul = review.moves().get(0);

    assertThat(review.lostAt()).hasValue(1);
    assertThat(foul.foul()).contains(Forbidden.Kind.DOUBLE_THREE);
    assertThat(foul.winRate()).isZero();
    assertThat(foul.best()).isNotEmpty();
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
  void aGameHasOneReviewWhoeverWorksOnItAndWhateverTheyDidBefore() {
    List<Position> game = ending("h3 e8 m5 g7", 2);
    GameReviewer relayed = new GameReviewer(game);
    while (!relayed.review().complete()) {
      relayed = GameReviewer.resume(game, relayed.save());
      relayed.step(new Engine(0), new Solver(), AMPLE);
    }
    new GameReviewer(game).run(engine, solver, AMPLE);
    new Analyser(game.get(1), 3).deepen(engine, Budget.ofNodes(20_000));
    GameReviewer afterOtherWork = new GameReviewer(game);
    afterOtherWork.run(engine, solver, AMPLE);

    assertThat(afterOtherWork.save()).isEqualTo(relayed.save());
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
    "STANDARD, e8 a1 g8 a15 i8 o1 k8 o15, DOUBLE_FOUR",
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

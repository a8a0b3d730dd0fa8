package dev.omok.core.engine;

import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview.ReviewedMove;
import dev.omok.core.engine.Questions.Question;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Reviews a game in small steps, the most telling first, so that it can be shown while it goes on
 * and be put aside at any point. Each step asks one question about one position, and is limited by
 * positions rather than by time. It reads nothing that its engine or solver remembers, so a game
 * has one review, whoever works on it. The engine's own hash table goes unused, and can be small.
 *
 * <p>One thread at a time may {@link #step}, while any reads the review or has a move judged.
 */
public final class GameReviewer {
  /** Changes whenever what {@link #save} gives would mean something else. */
  public static final int VERSION = 2;

  private final ReviewEffort effort;
  private volatile Findings findings;
  private volatile GameReview review;

  /**
   * A review of people's game with a free opening, which has not begun.
   *
   * @param game the position before each move, and the one after the last. That move alone may be a
   *     forbidden one, and then loses
   */
  public GameReviewer(List<Position> game) {
    this(game, ReviewSettings.USUAL);
  }

  /** The same for any opening and players. */
  public GameReviewer(List<Position> game, ReviewSettings settings) {
    this(Findings.of(game, settings), ReviewEffort.FULL);
  }

  GameReviewer(Findings findings, ReviewEffort effort) {
    this.findings = findings;
    this.effort = effort;
    review = summary(0);
  }

  /** The review of the same game that {@link #save} gave, under the same {@link #VERSION}. */
  public static GameReviewer resume(List<Position> game, String saved) {
    return resume(game, ReviewSettings.USUAL, saved);
  }

  /** The same for any opening and players. */
  public static GameReviewer resume(List<Position> game, ReviewSettings settings, String saved) {
    List<String> lines = saved.lines().toList();
    if (lines.size() != game.size()) {
      throw new IllegalArgumentException("This is the review of another game");
    }
    Findings findings = Findings.of(game, settings);
    for (int ply = 0; ply < lines.size(); ply++) {
      findings = findings.with(ply, Finding.parse(lines.get(ply)));
    }
    return new GameReviewer(findings, ReviewEffort.FULL);
  }

  /** All that has been found so far, as text. */
  public String save() {
    return findings.found().stream().map(Finding::text).collect(joining("\n"));
  }

  /** The review as it stands. */
  public GameReview review() {
    return review;
  }

  /** Works until the review is complete or the time is up. */
  public GameReview run(Engine engine, Solver solver, Budget budget) {
    while (!review.complete() && budget.timeUsed() < 1) {
      step(engine, solver, budget);
    }
    return review;
  }

  /**
   * Answers the next question, which takes from a millisecond to a few seconds.
   *
   * @param budget only its deadline counts; a step that it cuts short changes nothing
   */
  public void step(Engine engine, Solver solver, Budget budget) {
    questions().next().ifPresent(question -> answer(question, engine, solver, budget));
  }

  /**
   * The verdict on another move in place of one of the game's. It has no mark if the move is good,
   * as every move is that the review recommends.
   *
   * @param ply the number of the move to replace, from 1
   * @param move a free point of the position before it
   * @param budget only its deadline counts, and the verdict is worthless if that passes
   */
  public ReviewedMove judge(int ply, Point move, Engine engine, Solver solver, Budget budget) {
    Findings game = findings;
    Position before = game.position(ply - 1);
    ReviewSettings free = new ReviewSettings(0, game.settings().players());
    Findings trial =
        Findings.of(List.of(before, before.after(move)), free).with(0, game.at(ply - 1));
    GameReviewer reviewer = new GameReviewer(trial, effort);
    reviewer.answerAll(Questions::nextAboutTry, engine, solver, budget);
    return Marks.ofTry(reviewer.findings, ply);
  }

  /** Works only until it is settled which wins were missed, or the time is up. */
  Review missedWins(Engine engine, Solver solver, Budget budget) {
    boolean complete = answerAll(Questions::nextAboutMissedWins, engine, solver, budget);
    List<Review.Miss> missed =
        IntStream.rangeClosed(1, findings.plies())
            .filter(ply -> findings.missesWin(ply) && !findings.hasDoubtfulRefuge(ply))
            .mapToObj(ply -> new Review.Miss(ply, missedWin(ply)))
            .toList();
    return new Review(missed, complete);
  }

  private Win missedWin(int ply) {
    Tactic win = findings.at(ply - 1).win().orElseThrow();
    Win.Kind kind = win.motif().needsThrees() ? Win.Kind.VCT : Win.Kind.VCF;
    return new Win(findings.mover(ply), kind, win.line());
  }

  /** False if the time was up first. */
  private boolean answerAll(
      Function<Questions, Optional<Question>> asked, Engine engine, Solver solver, Budget budget) {
    Optional<Question> next = asked.apply(questions());
    while (next.isPresent() && budget.timeUsed() < 1) {
      answer(next.get(), engine, solver, budget);
      next = asked.apply(questions());
    }
    return next.isEmpty();
  }

  private void answer(Question question, Engine engine, Solver solver, Budget budget) {
    Findings more =
        question.answer(new Examiner(engine, solver, budget.uncapped(), effort, findings));
    if (budget.timeUsed() < 1) {
      findings = more;
      review = summary(review.progress());
    }
  }

  private Questions questions() {
    return new Questions(findings, new Marks(findings), effort);
  }

  private GameReview summary(double progressBefore) {
    Questions questions = questions();
    if (questions.glance().isPresent()) {
      return new GameReview(List.of(), OptionalInt.empty(), OptionalInt.empty(), 0, false);
    }
    boolean complete = questions.next().isEmpty();
    double progress = complete ? 1 : Math.max(progressBefore, questions.progress());
    Marks marks = questions.marks();
    return new GameReview(marks.moves(), marks.lostAt(), marks.lostFrom(), progress, complete);
  }
}

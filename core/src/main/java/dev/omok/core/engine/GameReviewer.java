package dev.omok.core.engine;

import static java.util.stream.Collectors.joining;

import dev.omok.core.engine.Finding.Refuge;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Reviews a game in small steps, the most telling first, so that it can be shown while it goes on
 * and be put aside at any point. Each step asks one question about one position, and is limited by
 * positions rather than by time, so a busy machine gives the same quality as an idle one.
 *
 * <p>One thread at a time may {@link #step} or {@link #save}, while any reads {@link #review}.
 */
public final class GameReviewer {
  /** Changes whenever what {@link #save} gives would mean something else. */
  public static final int VERSION = 1;

  // The positions that the search and the solver each get for a question.
  private static final int GLANCE = 1_000;
  static final int STUDY = 12_000;
  private static final int CONFIRM = 50_000;
  private static final int LOSING_MOVE = 400_000;

  /** How many of the engine's choices are put to the solver in looking for a refuge. */
  private static final int REFUGE_TRIES = 8;

  private final Findings findings;
  private volatile GameReview review;

  /**
   * A review that has not begun.
   *
   * @param game the position before each move, and the one after the last
   */
  public GameReviewer(List<Position> game) {
    findings = new Findings(game);
    review = summary(0);
  }

  /** The review of the same game that {@link #save} gave, under the same {@link #VERSION}. */
  public static GameReviewer resume(List<Position> game, String saved) {
    GameReviewer reviewer = new GameReviewer(game);
    List<String> lines = saved.lines().toList();
    if (lines.size() != game.size()) {
      throw new IllegalArgumentException("This is the review of another game");
    }
    for (int ply = 0; ply < lines.size(); ply++) {
      reviewer.findings.set(ply, Finding.parse(lines.get(ply)));
    }
    reviewer.review = reviewer.summary(0);
    return reviewer;
  }

  /** All that has been found so far, as text. */
  public String save() {
    return IntStream.rangeClosed(0, findings.plies())
        .mapToObj(ply -> findings.at(ply).text())
        .collect(joining("\n"));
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
   * Answers the next question, which takes from a millisecond to about a second.
   *
   * @param budget only its deadline counts; a step that it cuts short changes nothing
   */
  public void step(Engine engine, Solver solver, Budget budget) {
    next()
        .ifPresent(
            question -> {
              Budget deadline = budget.uncapped();
              Finding answer = question.answer(new Examiner(engine, solver, deadline, findings));
              if (budget.timeUsed() < 1) {
                findings.set(question.ply(), answer);
                review = summary(review.progress());
              }
            });
  }

  private enum Kind {
    /** Is there a win, and if not, what is the best move? */
    LOOK,
    SOLVE,
    SEEK_REFUGE
  }

  private record Question(Kind kind, int ply, int nodes) {
    Finding answer(Examiner examiner) {
      return switch (kind) {
        case LOOK -> examiner.look(ply, nodes);
        case SOLVE -> examiner.solve(ply, nodes);
        case SEEK_REFUGE -> examiner.seekRefuge(ply, nodes, REFUGE_TRIES);
      };
    }
  }

  private Optional<Question> next() {
    return last(Kind.LOOK, GLANCE, ply -> needsLook(ply, GLANCE))
        .or(() -> last(Kind.SOLVE, CONFIRM, this::bordersOnAWin))
        .or(() -> last(Kind.SEEK_REFUGE, CONFIRM, this::facesAWin))
        .or(this::losingMove)
        .or(() -> last(Kind.LOOK, STUDY, ply -> needsLook(ply, STUDY)))
        .or(() -> last(Kind.LOOK, CONFIRM, ply -> isMarked(ply) && needsLook(ply, CONFIRM)))
        .or(() -> last(Kind.SEEK_REFUGE, CONFIRM, ply -> isMarked(ply + 1) && !isSettled(ply)));
  }

  /** The question for the latest position that needs it, since games are decided late. */
  private Optional<Question> last(Kind kind, int nodes, IntPredicate needed) {
    for (int ply = findings.plies(); ply >= 0; ply--) {
      if (findings.isOpen(ply) && needed.test(ply)) {
        return Optional.of(new Question(kind, ply, nodes));
      }
    }
    return Optional.empty();
  }

  /** The winner's turn before their first proven win, or a record's last turns if none is known. */
  private Optional<Question> losingMove() {
    OptionalInt wonFrom = findings.wonFrom();
    IntPredicate decisive =
        ply -> wonFrom.isPresent() ? ply == wonFrom.getAsInt() - 2 : ply >= findings.plies() - 1;
    return last(Kind.SOLVE, LOSING_MOVE, ply -> decisive.test(ply) && needsSolve(ply, LOSING_MOVE));
  }

  /** Whether the same player has a win a turn earlier or later, or left no defence. */
  private boolean bordersOnAWin(int ply) {
    boolean leftNone = findings.isOpen(ply + 1) && findings.at(ply + 1).refuge() == Refuge.NONE;
    return (wins(ply - 2) || wins(ply + 2) || leftNone) && needsSolve(ply, CONFIRM);
  }

  private boolean facesAWin(int ply) {
    return !isSettled(ply) && (wins(ply - 1) || wins(ply + 1));
  }

  private boolean wins(int ply) {
    return findings.isOpen(ply) && findings.at(ply).wins();
  }

  private boolean isSettled(int ply) {
    return findings.at(ply).isSettled();
  }

  private boolean isMarked(int ply) {
    return ply >= 1 && ply <= findings.plies() && findings.mark(ply).isPresent();
  }

  private boolean needsLook(int ply, int nodes) {
    return !isSettled(ply) && findings.at(ply).searched() < nodes;
  }

  private boolean needsSolve(int ply, int nodes) {
    Finding found = findings.at(ply);
    return !found.wins() && found.refuge() != Refuge.NONE && found.solved() < nodes;
  }

  private GameReview summary(double progressBefore) {
    if (last(Kind.LOOK, GLANCE, ply -> needsLook(ply, GLANCE)).isPresent()) {
      return new GameReview(List.of(), OptionalInt.empty(), 0, false);
    }
    boolean complete = next().isEmpty();
    // A mark takes about as long to confirm as this many positions take to study.
    int markWeight = 2 * CONFIRM / STUDY;
    double done = 0;
    double all = 1;
    for (int ply = 0; findings.isOpen(ply); ply++) {
      int weight = isMarked(ply + 1) ? markWeight : 1;
      done += isSettled(ply) ? weight : needsLook(ply, STUDY) ? 0 : 1;
      all += weight;
    }
    double progress = complete ? 1 : Math.max(progressBefore, done / all);
    return new GameReview(findings.moves(), findings.lostAt(), progress, complete);
  }
}

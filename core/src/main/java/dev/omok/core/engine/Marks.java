package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Finding.Refuge;
import dev.omok.core.engine.GameReview.Mark;
import dev.omok.core.engine.GameReview.ReviewedMove;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The verdicts on a game's moves, which follow from its {@link Findings} with no search. */
final class Marks {
  // The winning chance that a move must cost to get each mark.
  private static final double INACCURACY = 0.1;
  private static final double MISTAKE = 0.2;
  private static final double BLUNDER = 0.3;

  /** A defence is tougher than another if the win against it is this many plies longer. */
  private static final int TOUGHER_BY = 6;

  private final Findings findings;
  private final OptionalInt lostFrom;
  private final Map<Integer, Mark> marks = new HashMap<>();

  Marks(Findings findings) {
    this.findings = findings;
    lostFrom = findings.lostFrom();
    for (int ply = 1; ply <= findings.plies(); ply++) {
      int move = ply;
      ownMark(ply).ifPresent(mark -> marks.put(move, mark));
    }
    lostFrom.ifPresent(this::markLoss);
  }

  /** The verdict on the only move of these findings, which was tried in place of a game's own. */
  static ReviewedMove ofTry(Findings trial, int ply) {
    Marks marks = new Marks(trial);
    Finding before = trial.at(0);
    Optional<Mark> mark = marks.ownMark(1);
    if (trial.allowed(1).isPresent() && !before.wins()) {
      boolean worse = !before.best().isEmpty() || marks.hadTougherDefence(1);
      mark = worse ? Optional.of(Mark.BLUNDER) : Optional.empty();
    }
    boolean recommended = mark.isEmpty() && trial.starts(1, before.best());
    return marks.move(1, ply, mark, trial.winRate(recommended && trial.isOpen(1) ? 0 : 1));
  }

  boolean has(int ply) {
    return marks.containsKey(ply);
  }

  OptionalInt lostFrom() {
    return lostFrom;
  }

  /** Of the errors that decided the game, the one with the shortest proof. */
  OptionalInt lostAt() {
    return lostFrom.stream()
        .flatMap(first -> IntStream.concat(IntStream.of(first), collapses(first)))
        .boxed()
        .min(Comparator.comparingInt(this::proofPlies))
        .map(OptionalInt::of)
        .orElse(OptionalInt.empty());
  }

  /** Whether a losing move, in whose place nothing holds, may have had a tougher one. */
  boolean invitesResistance(int ply) {
    return lostFrom.isPresent()
        && findings.allowed(ply).isPresent()
        && findings.at(ply - 1).isSettled()
        && findings.best(ply).isEmpty()
        && (ply == lostFrom.getAsInt() || hastensLoss(ply));
  }

  List<ReviewedMove> moves() {
    return IntStream.rangeClosed(1, findings.plies())
        .mapToObj(ply -> move(ply, ply, Optional.ofNullable(marks.get(ply)), findings.winRate(ply)))
        .toList();
  }

  /** The mark that a move earns whatever became of the game. */
  private Optional<Mark> ownMark(int ply) {
    if (findings.isFoul(ply)) {
      return Optional.of(Mark.BLUNDER);
    }
    if (findings.at(ply - 1).wins()) {
      return findings.missesWin(ply) ? Optional.of(Mark.MISSED_WIN) : Optional.empty();
    }
    double cost = isOpeningStone(ply) ? 0 : findings.cost(ply);
    return cost < INACCURACY
        ? Optional.empty()
        : Optional.of(
            cost < MISTAKE ? Mark.INACCURACY : cost < BLUNDER ? Mark.MISTAKE : Mark.BLUNDER);
  }

  private void markLoss(int first) {
    if (!findings.missesWin(first) && !findings.isFoul(first)) {
      boolean slim = findings.at(first - 1).isAllButLost();
      marks.put(first, slim && !hadTougherDefence(first) ? Mark.MISTAKE : Mark.BLUNDER);
    }
    collapses(first).forEach(ply -> marks.put(ply, Mark.BLUNDER));
    // A game that was lost by small steps still shows its player the largest of them.
    if (findings.best(first).isEmpty() && movesBefore(first).noneMatch(this::has)) {
      movesBefore(first)
          .filter(ply -> !isOpeningStone(ply) && !findings.at(ply - 1).wins())
          .filter(ply -> findings.cost(ply) > 0)
          .boxed()
          .max(Comparator.comparingDouble(findings::cost))
          .ifPresent(ply -> marks.put(ply, Mark.INACCURACY));
    }
  }

  /** The loser's later moves that made a hard win a plain one. */
  private IntStream collapses(int first) {
    return IntStream.rangeClosed(first + 1, findings.plies())
        .filter(ply -> findings.isFoul(ply) || hastensLoss(ply))
        .filter(ply -> !findings.best(ply).isEmpty() || hadTougherDefence(ply));
  }

  /** Whether the win after a move is plain, and far shorter than it was a turn before. */
  private boolean hastensLoss(int ply) {
    return ply > lostFrom.orElseThrow()
        && findings.allowed(ply).filter(Tactic::isPlain).isPresent()
        && proofPlies(ply) + TOUGHER_BY <= proofPlies(ply - 2);
  }

  private boolean hadTougherDefence(int ply) {
    return findings.allowed(ply).isPresent()
        && proofPlies(ply) + TOUGHER_BY <= findings.at(ply - 1).toughest().plies();
  }

  private int proofPlies(int ply) {
    return findings.allowed(ply).map(win -> win.line().size()).orElse(0);
  }

  private IntStream movesBefore(int ply) {
    return IntStream.range(1, ply).filter(each -> findings.mover(each) == findings.mover(ply));
  }

  private boolean isOpeningStone(int ply) {
    Board board = findings.position(ply).board();
    return board.rows() * board.cols() - board.freePoints() <= findings.settings().openingStones();
  }

  private ReviewedMove move(int ply, int number, Optional<Mark> mark, double winRate) {
    Finding before = findings.at(ply - 1);
    boolean unchecked = mark.isPresent() && !before.wins() && before.refuge() != Refuge.CHECKED;
    List<Point> toughest =
        mark.isPresent() && findings.best(ply).isEmpty() && hadTougherDefence(ply)
            ? before.toughest().line()
            : List.of();
    return new ReviewedMove(
        number,
        findings.mover(ply),
        winRate,
        mark,
        unchecked ? List.of() : findings.best(ply),
        toughest,
        before.win().filter(win -> findings.missesWin(ply)).map(Tactic::motif),
        findings.allowed(ply),
        findings.foul().filter(kind -> findings.isFoul(ply)));
  }
}

package dev.omok.core.engine;

import dev.omok.core.engine.Finding.Refuge;
import dev.omok.core.engine.Finding.Resistance;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;

/** What a review has yet to find out, the most telling first. */
record Questions(Findings findings, Marks marks, ReviewEffort effort) {

  /** A position, and the way to its new {@link Finding}. */
  record Question(int ply, BiFunction<Examiner, Integer, Finding> method) {
    Findings answer(Examiner examiner) {
      return examiner.findings().with(ply, method.apply(examiner, ply));
    }
  }

  Optional<Question> next() {
    int lostAt = marks.lostAt().orElse(0);
    return aboutWins()
        .or(this::losingMove)
        .or(() -> last(Examiner::resist, this::needsResistance))
        .or(() -> betterMove(ply -> ply == lostAt))
        .or(() -> look(effort.study(), ply -> true))
        .or(() -> look(effort.confirm(), marks::has))
        .or(() -> betterMove(marks::has))
        .or(this::playedAndRefuted);
  }

  /** The next of those that settle which wins were missed. */
  Optional<Question> nextAboutMissedWins() {
    return aboutWins().or(this::missedWin);
  }

  /** The next about the only move of these findings, whose first position a review has studied. */
  Optional<Question> nextAboutTry() {
    IntPredicate tried = ply -> ply == 1;
    return last(Examiner::judge, tried.and(ply -> needsSolve(ply, effort.judgement())))
        .or(() -> last(Examiner::seekRefuge, tried.and(this::facesAWin)))
        .or(this::missedWin)
        .or(() -> look(effort.confirm(), tried));
  }

  Optional<Question> glance() {
    return look(effort.glance(), ply -> true);
  }

  /** The share of the work that is done, roughly. */
  double progress() {
    // A mark takes about as long to confirm as this many positions take to study.
    int markWeight = 2 * effort.confirm() / effort.study();
    double done = 0;
    double all = 1;
    for (int ply = 0; findings.isOpen(ply); ply++) {
      int weight = marks.has(ply + 1) ? markWeight : 1;
      boolean finished = isSettled(ply) && !(marks.has(ply + 1) && findings.hasDoubtfulRefuge(ply));
      done += finished ? weight : needsLook(ply, effort.study()) ? 0 : 1;
      all += weight;
    }
    return done / all;
  }

  private Optional<Question> aboutWins() {
    return glance()
        .or(() -> solve(effort.confirm(), this::bordersOnAWin))
        .or(() -> last(Examiner::seekRefuge, this::facesAWin))
        .or(() -> solve(effort.sweep(), ply -> true));
  }

  /** The way out that a missed win left is checked as hard as a recommended move. */
  private Optional<Question> missedWin() {
    return last(
        Examiner::checkRefuge, ply -> findings.missesWin(ply) && findings.hasDoubtfulRefuge(ply));
  }

  /** The winner's turn before their first proven win, or a record's last turns if none is known. */
  private Optional<Question> losingMove() {
    OptionalInt wonFrom = findings.wonFrom();
    IntPredicate decisive =
        ply -> wonFrom.isPresent() ? ply == wonFrom.getAsInt() - 2 : ply >= findings.plies() - 1;
    return solve(effort.losingMove(), decisive).or(this::missedWin);
  }

  /** Finds and checks a better move for each of these. */
  private Optional<Question> betterMove(IntPredicate moves) {
    return last(Examiner::seekRefuge, ply -> moves.test(ply + 1) && !isSettled(ply))
        .or(
            () ->
                last(
                    Examiner::checkRefuge,
                    ply -> moves.test(ply + 1) && findings.hasDoubtfulRefuge(ply)));
  }

  /** A move that was refuted as the engine's choice must not pass as the player's. */
  private Optional<Question> playedAndRefuted() {
    return last(
        Examiner::judge,
        ply ->
            findings.alternates(ply)
                && needsSolve(ply, effort.judgement())
                && findings
                    .played(ply)
                    .filter(findings.at(ply - 1).refuted()::contains)
                    .isPresent());
  }

  private Optional<Question> look(int nodes, IntPredicate wanted) {
    return last(
        (examiner, ply) -> examiner.look(ply, nodes),
        ply -> wanted.test(ply) && needsLook(ply, nodes));
  }

  private Optional<Question> solve(int nodes, IntPredicate wanted) {
    return last(
        (examiner, ply) -> examiner.solve(ply, nodes),
        ply -> wanted.test(ply) && needsSolve(ply, nodes));
  }

  /** The question for the latest position that needs it, since games are decided late. */
  private Optional<Question> last(
      BiFunction<Examiner, Integer, Finding> method, IntPredicate needed) {
    for (int ply = findings.plies(); ply >= 0; ply--) {
      if (findings.isOpen(ply) && needed.test(ply)) {
        return Optional.of(new Question(ply, method));
      }
    }
    return Optional.empty();
  }

  /** Whether the same player has a win a turn earlier or later, or left no defence. */
  private boolean bordersOnAWin(int ply) {
    boolean leftNone = findings.isOpen(ply + 1) && findings.at(ply + 1).refuge() == Refuge.NONE;
    return wins(ply - 2) || wins(ply + 2) || leftNone;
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

  private boolean needsResistance(int ply) {
    return marks.invitesResistance(ply + 1)
        && findings.at(ply).toughest().equals(Resistance.UNSOUGHT);
  }

  private boolean needsLook(int ply, int nodes) {
    return !isSettled(ply) && findings.at(ply).searched() < nodes;
  }

  private boolean needsSolve(int ply, int nodes) {
    Finding found = findings.at(ply);
    return !found.wins() && found.refuge() != Refuge.NONE && found.solved() < nodes;
  }
}

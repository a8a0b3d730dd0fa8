package dev.omok.core.engine;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser.ScoredLine;
import dev.omok.core.engine.Finding.Refuge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers a {@link GameReviewer}'s questions. Each answer is a position's new {@link Finding}. */
record Examiner(Engine engine, Solver solver, Budget budget, Findings findings) {
  private static final ScoredLine NO_MOVE = new ScoredLine(Score.DRAW, List.of());

  /** Looks for a win, and failing that for the best move. */
  Finding look(int ply, int nodes) {
    Finding found = findings.at(ply).solved() < nodes ? solve(ply, nodes) : findings.at(ply);
    return found.wins()
        ? found
        : found.searched(nodes, search(ply, nodes, List.of()).orElse(NO_MOVE));
  }

  /** The move that was played is a good guess at how a win starts, so it gets a search too. */
  Finding solve(int ply, int nodes) {
    Position position = findings.position(ply);
    boolean wonLater = findings.isOpen(ply + 2) && findings.at(ply + 2).wins();
    Optional<Win> win =
        solver
            .solve(position, budget.capped(nodes))
            .or(() -> wonLater ? asPlayed(ply + 1, nodes) : Optional.empty());
    return findings.at(ply).solved(nodes, win.map(found -> Tactic.of(solver, position, found)));
  }

  /** Puts the engine's choices to the solver, best first, until it cannot refute one. */
  Finding seekRefuge(int ply, int nodes, int tries) {
    Finding found = findings.at(ply);
    if (isLost(ply, nodes)) {
      return found.with(Refuge.NONE);
    }
    List<Point> refuted = new ArrayList<>();
    if (ply < findings.plies() && findings.allowed(ply + 1).isPresent()) {
      findings.played(ply + 1).ifPresent(refuted::add);
    }
    for (int tried = 0; tried < tries; tried++) {
      ScoredLine best = search(ply, tried == 0 ? nodes : GameReviewer.STUDY, refuted).orElse(null);
      if (best == null) {
        return found.with(refuted.isEmpty() ? Refuge.FOUND : Refuge.NOT_FOUND);
      }
      Point move = best.moves().get(0);
      if (solver.solve(findings.position(ply).after(move), budget.capped(nodes)).isEmpty()) {
        return found
            .searched(nodes, best)
            .with(Score.isLoss(best.score()) ? Refuge.NOT_FOUND : Refuge.FOUND);
      }
      refuted.add(move);
    }
    return found.with(Refuge.NOT_FOUND);
  }

  /** Whether the move that led here is proven to win against every reply. */
  private boolean isLost(int ply, int nodes) {
    if (!findings.alternates(ply)) {
      return false;
    }
    Optional<Point> winning = findings.at(ply - 1).win().map(win -> win.line().get(0));
    return (winning.isPresent() && winning.equals(findings.played(ply)))
        || asPlayed(ply, nodes).isPresent();
  }

  private Optional<Win> asPlayed(int ply, int nodes) {
    return findings
        .played(ply)
        .flatMap(
            move -> solver.startingWith(findings.position(ply - 1), move, budget.capped(nodes)));
  }

  private Optional<ScoredLine> search(int ply, int nodes, List<Point> excluded) {
    Analyser analyser = new Analyser(findings.position(ply), 1, move -> !excluded.contains(move));
    analyser.deepen(engine, budget.capped(nodes));
    return analyser.best();
  }
}

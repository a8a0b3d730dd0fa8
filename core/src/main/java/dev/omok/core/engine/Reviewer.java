package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.engine.Review.Miss;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Goes through a game from its end, where the wins are, looking for those that were given up. */
final class Reviewer {
  /** The effort for finding a win: about 30 ms, which finds most that a person could. */
  private static final long FINDING_NODES = 30_000;

  /** Checking the move played gets more, since blaming a good move is the worse mistake. */
  private static final long CHECKING_NODES = 10 * FINDING_NODES;

  private final Solver solver;
  private final List<Position> game;
  private final Budget budget;

  Reviewer(Solver solver, List<Position> game, Budget budget) {
    this.solver = solver;
    this.game = game;
    this.budget = budget;
  }

  Review review() {
    List<Miss> missed = new ArrayList<>();
    boolean complete = true;
    for (int ply = game.size() - 1; ply >= 1 && complete; ply--) {
      Optional<Win> win = missedWin(ply);
      // A search that the deadline cut short may have blamed a move wrongly.
      complete = budget.timeUsed() < 1;
      if (complete && win.isPresent()) {
        missed.add(new Miss(ply, win.get()));
      }
    }
    missed.sort(Comparator.comparingInt(Miss::ply));
    return new Review(missed, complete);
  }

  private Optional<Win> missedWin(int ply) {
    return solver
        .solve(game.get(ply - 1), budget.capped(FINDING_NODES))
        .filter(win -> !game.get(ply).board().has(win.line().get(0), win.color()))
        .filter(win -> isGivenUp(win.color(), ply));
  }

  private boolean isGivenUp(Color winner, int ply) {
    Position after = game.get(ply);
    if (after.rule().judge(after.board()).winner().isPresent()) {
      return false;
    }
    Budget effort = budget.capped(CHECKING_NODES);
    ProofNode kept = solver.proofSearch(after, winner, effort).run();
    if (kept.isSettled()) {
      return kept.isDisproven();
    }
    // Too deep to settle, so the game decides: did the win outlive the reply that was played?
    return ply + 1 < game.size() && solver.solve(game.get(ply + 1), effort).isEmpty();
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser.ScoredLine;
import dev.omok.core.engine.Finding.Refuge;
import dev.omok.core.engine.Finding.Resistance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers a {@link GameReviewer}'s questions. Each answer is a position's new {@link Finding}. */
record Examiner(
    Engine engine, Solver solver, Budget budget, ReviewEffort effort, Findings findings) {
  private static final ScoredLine NO_MOVE = new ScoredLine(Score.DRAW, List.of());

  /** How many of the engine's choices are put to the solver in looking for a refuge. */
  private static final int REFUGE_TRIES = 8;

  /** How many are in looking for the toughest defence. */
  private static final int RESISTANCE_TRIES = 4;

  /** A win that the solver cannot find counts as one of this many plies. */
  private static final int OUT_OF_SIGHT = 25;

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

  /** Judges the move that led to a position as a recommended one would be. */
  Finding judge(int ply) {
    return findings.at(ply).solved(effort.judgement(), refute(findings.position(ply)));
  }

  /** Puts the engine's choices to the solver, best first, until it cannot refute one. */
  Finding seekRefuge(int ply) {
    return isLost(ply) ? findings.at(ply).with(Refuge.NONE) : nextRefuge(ply, findings.at(ply));
  }

  /** Keeps the refuge if it cannot be refuted, and otherwise looks for the next. */
  Finding checkRefuge(int ply) {
    Finding found = findings.at(ply);
    Point move = found.line().get(0);
    boolean holds =
        !losingMove(ply).equals(Optional.of(move))
            && refute(findings.position(ply).after(move)).isEmpty();
    return holds ? found.with(Refuge.CHECKED) : nextRefuge(ply, found.refuting(move));
  }

  /** Finds which of the engine's choices leaves the opponent the longest win. */
  Finding resist(int ply) {
    List<Point> tried = new ArrayList<>(losingMove(ply).stream().toList());
    Resistance toughest = Resistance.NONE;
    for (int i = 0; i < RESISTANCE_TRIES && toughest.plies() < OUT_OF_SIGHT; i++) {
      List<Point> line = search(ply, effort.study(), tried).orElse(NO_MOVE).moves();
      if (line.isEmpty()) {
        break;
      }
      Point move = line.get(0);
      Resistance next =
          refute(findings.position(ply).after(move))
              .map(Tactic::line)
              .map(win -> new Resistance(startingWith(move, win), win.size()))
              .orElse(new Resistance(line, OUT_OF_SIGHT));
      toughest = next.plies() > toughest.plies() ? next : toughest;
      tried.add(move);
    }
    return findings.at(ply).with(toughest);
  }

  /** The one judgement of every move that is recommended or tried: the opponent's win after it. */
  private Optional<Tactic> refute(Position after) {
    return Tactic.find(solver, after, budget.capped(effort.judgement()));
  }

  private Finding nextRefuge(int ply, Finding known) {
    Finding found = losingMove(ply).map(known::refuting).orElse(known);
    for (int nodes = effort.confirm();
        found.refuted().size() <= REFUGE_TRIES;
        nodes = effort.study()) {
      ScoredLine best = search(ply, nodes, found.refuted()).orElse(null);
      if (best == null) {
        return found.with(found.refuted().isEmpty() ? Refuge.CHECKED : Refuge.NOT_FOUND);
      }
      Point move = best.moves().get(0);
      Position after = findings.position(ply).after(move);
      if (solver.solve(after, budget.capped(effort.confirm())).isEmpty()) {
        return found.searched(effort.confirm(), best).with(Refuge.LIKELY);
      }
      found = found.refuting(move);
    }
    return found.with(Refuge.NOT_FOUND);
  }

  /** The move that was played in a position, if it is proven to lose. */
  private Optional<Point> losingMove(int ply) {
    return findings.allowed(ply + 1).flatMap(win -> findings.played(ply + 1));
  }

  /** Whether the move that led here is proven to win against every reply. */
  private boolean isLost(int ply) {
    if (!findings.alternates(ply)) {
      return false;
    }
    List<Point> winning = findings.at(ply - 1).win().map(Tactic::line).orElse(List.of());
    return findings.starts(ply, winning) || asPlayed(ply, effort.confirm()).isPresent();
  }

  private Optional<Win> asPlayed(int ply, int nodes) {
    return findings
        .played(ply)
        .flatMap(
            move -> solver.startingWith(findings.position(ply - 1), move, budget.capped(nodes)));
  }

  private Optional<ScoredLine> search(int ply, int nodes, List<Point> excluded) {
    Analyser analyser = new Analyser(findings.position(ply), 1, move -> !excluded.contains(move));
    analyser.deepen(engine.openAfresh(findings.position(ply), budget.capped(nodes)));
    return analyser.best();
  }

  private static List<Point> startingWith(Point move, List<Point> rest) {
    return Stream.concat(Stream.of(move), rest.stream()).toList();
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Point;
import dev.omok.core.engine.MinedPuzzle.Band;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a puzzle in a game of self-play, and has the {@link WinChecker} prove it. */
final class PuzzleMiner {
  /** A win that takes more to find would keep a player waiting for each reply. */
  private static final Budget FINDING = Budget.ofNodes(3_000);

  private static final Budget AMPLE = Budget.ofNodes(Long.MAX_VALUE);

  /** With more winning moves than this, there is nothing to find. */
  private static final int MAX_SOLUTIONS = 3;

  /** A move that is judged to fail must not leave a position that plainly wins anyway. */
  private static final int MAX_SCORE_OTHERWISE = 2 * Score.UNIT;

  private static final int MAX_STONES = 70;
  private static final int MAX_PLIES = 27;

  /** The checker gives up on a proof in which it has asked for this many moves. */
  private static final int MAX_CHECKED_MOVES = 12_000;

  private final Solver solver = new Solver();
  private final Engine engine = new Engine(SelfPlay.TABLE_BYTES);

  /** The game's earliest puzzle of a wanted kind. The game is first played out to its five. */
  Optional<MinedPuzzle> mine(TrainingGame game, Predicate<Band> wanted) {
    List<Point> moves = new ArrayList<>();
    game.plies().forEach(ply -> moves.add(Cell.point(ply.played())));
    solver.solve(after(game.rule(), moves), FINDING).ifPresent(win -> moves.addAll(win.line()));
    return IntStream.range(8, Math.min(MAX_STONES, moves.size() - 2))
        .mapToObj(ply -> puzzle(game.rule(), List.copyOf(moves.subList(0, ply)), wanted))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<MinedPuzzle> puzzle(Rule rule, List<Point> moves, Predicate<Band> wanted) {
    Position position = after(rule, moves);
    SearchBoard board = solver.boardAt(position);
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)
        || board.evaluation().score() < -Score.UNIT) {
      return Optional.empty();
    }
    boolean threats = wanted.test(Band.SHORT_THREATS) || wanted.test(Band.LONG_THREATS);
    return (threats ? solver.solve(position, FINDING) : solver.byFours(position, FINDING))
        .map(win -> Tactic.of(solver, position, win))
        .filter(
            win -> win.line().size() > 1 && wanted.test(Band.of(win.motif(), win.line().size())))
        .filter(win -> isSharp(position, win))
        .flatMap(win -> playOut(position, moves, win))
        .filter(
            puzzle -> wanted.test(puzzle.band()) && isProven(position, puzzle.solution().get(0)));
  }

  private boolean isSharp(Position position, Tactic win) {
    Set<Point> solutions = new HashSet<>(List.of(win.line().get(0)));
    for (Point move : Tactic.naturalMoves(solver, position)) {
      solver.startingWith(position, move, FINDING).ifPresent(other -> solutions.add(move));
      if (solutions.size() > MAX_SOLUTIONS) {
        return false;
      }
    }
    Analyser others = new Analyser(position, 1, move -> !solutions.contains(move));
    others.deepen(engine, FINDING);
    return others.best().map(line -> line.score() <= MAX_SCORE_OTHERWISE).orElse(true);
  }

  /** Plays the win against the very defence that a player will meet. */
  private Optional<MinedPuzzle> playOut(Position start, List<Point> moves, Tactic win) {
    List<Point> line = new ArrayList<>();
    int surprise = 0;
    Position position = start;
    Point move = win.line().get(0);
    while (line.size() < MAX_PLIES) {
      Defence defence = Defence.to(position, move, Budget.ofNodes(20_000));
      line.add(move);
      if (defence.outcome() == Defence.Outcome.TOO_LATE) {
        return Optional.of(new MinedPuzzle(start.rule(), moves, win.motif(), line, surprise));
      }
      if (defence.outcome() != Defence.Outcome.HOPELESS) {
        break;
      }
      surprise += Math.min(10, Tactic.naturalMoves(solver, position).indexOf(move));
      line.add(defence.reply().orElseThrow());
      position = position.after(move).after(defence.reply().orElseThrow());
      move = defence.tactic().orElseThrow().line().get(0);
    }
    return Optional.empty();
  }

  /** Whether the first move beats every defence, by the rules alone. */
  boolean isProven(Position start, Point first) {
    AtomicInteger asked = new AtomicInteger();
    ProofSearch proof = solver.proofSearch(start.after(first), start.turn(), AMPLE.capped(200_000));
    proof.run();
    Function<Position, Optional<Point>> attacker =
        position -> {
          if (asked.incrementAndGet() > MAX_CHECKED_MOVES) {
            return Optional.empty();
          }
          return position.equals(start) ? Optional.of(first) : solver.advice(proof, position);
        };
    return new WinChecker(attacker, false).wins(start);
  }

  private static Position after(Rule rule, List<Point> moves) {
    return BalancedOpenings.after(rule, MinedPuzzle.SIZE, moves);
  }
}

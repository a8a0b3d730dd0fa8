package dev.omok.core.engine;

import dev.omok.core.board.Point;
import dev.omok.core.engine.MinedPuzzle.Band;
import dev.omok.core.engine.MinedPuzzle.Goal;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds puzzles in a game of self-play, and has the {@link WinChecker} prove it. */
final class PuzzleMiner {
  /** A win that takes more to find would keep a player waiting for each reply. */
  private static final Budget FINDING = Budget.ofNodes(3_000);

  /** With more winning moves than this, there is nothing to find. */
  private static final int MAX_SOLUTIONS = 3;

  /** A move that is judged to fail must not leave a position that plainly wins anyway. */
  private static final int MAX_SCORE_OTHERWISE = 2 * Score.UNIT;

  static final int MIN_STONES = 8;
  private static final int MAX_STONES = 70;
  private static final int MAX_PLIES = 27;

  private static final int PLIES_APART = 6;
  private static final int RASH_THREES = 2;
  private static final int QUIET_THREATS = 6;
  private static final int MAX_STONES_BEFORE_A_THREAT = 24;

  /** A first puzzle is not a search through a crowd. */
  private static final int MAX_STONES_AROUND_A_FIVE = 30;

  private final Solver solver = new Solver();
  private final Engine engine = new Engine(SelfPlay.TABLE_BYTES);
  private final WinProver prover = new WinProver();
  private final DefenceMiner defences = new DefenceMiner();

  /** The game's moves, up to its five. */
  List<Point> playedOut(TrainingGame game) {
    List<Point> moves = new ArrayList<>();
    game.plies().forEach(ply -> moves.add(Cell.point(ply.played())));
    solver.solve(after(game.rule(), moves), FINDING).ifPresent(win -> moves.addAll(win.line()));
    return moves;
  }

  /** Hands on the game's puzzles of wanted kinds, each well apart from the one before. */
  void mine(Rule rule, List<Point> game, Predicate<Band> wanted, Consumer<MinedPuzzle> found) {
    Set<Point> used = new HashSet<>();
    Predicate<Band> byFours =
        wanted.and(band -> band != Band.SHORT_THREATS && band != Band.LONG_THREATS);
    int ply = MIN_STONES;
    while (ply < Math.min(MAX_STONES, game.size())) {
      List<Point> moves = List.copyOf(game.subList(0, ply));
      Optional<MinedPuzzle> puzzle =
          puzzle(rule, moves, wanted)
              .or(() -> defences.puzzle(rule, moves, wanted))
              .or(() -> afterARashThree(rule, moves, byFours))
              .or(() -> afterAQuietThreat(rule, moves, wanted))
              .filter(each -> used.add(each.solution().get(0)));
      puzzle.ifPresent(found);
      ply += puzzle.isPresent() ? PLIES_APART : 1;
    }
  }

  /** People often make a three of their own when they should defend. Then only fours will win. */
  private Optional<MinedPuzzle> afterARashThree(
      Rule rule, List<Point> moves, Predicate<Band> wanted) {
    Position position = after(rule, moves);
    Position passed = new Position(position.board(), rule, position.turn().opponent());
    if (solver.byFours(passed, FINDING).isEmpty()) {
      return Optional.empty();
    }
    List<Point> natural = Tactic.naturalMoves(solver, position);
    SearchBoard board = solver.boardAt(position);
    List<Point> threes =
        natural.stream()
            .filter(move -> board.threat(board.turn(), Cell.of(move)) == Threat.THREE)
            .limit(RASH_THREES)
            .toList();
    return threes.stream()
        .flatMap(three -> puzzle(rule, with(moves, three), wanted).stream())
        .findFirst();
  }

  /**
   * The engine seldom threatens fours while the defender has none, so its other choices are tried.
   */
  private Optional<MinedPuzzle> afterAQuietThreat(
      Rule rule, List<Point> moves, Predicate<Band> wanted) {
    if (moves.size() > MAX_STONES_BEFORE_A_THREAT || !wanted.test(Band.STOP_FOURS)) {
      return Optional.empty();
    }
    return Tactic.naturalMoves(solver, after(rule, moves)).stream()
        .limit(QUIET_THREATS)
        .flatMap(move -> defences.puzzle(rule, with(moves, move), Band.STOP_FOURS::equals).stream())
        .findFirst();
  }

  private static List<Point> with(List<Point> moves, Point move) {
    return Stream.concat(moves.stream(), Stream.of(move)).toList();
  }

  private Optional<MinedPuzzle> puzzle(Rule rule, List<Point> moves, Predicate<Band> wanted) {
    Position position = after(rule, moves);
    SearchBoard board = solver.boardAt(position);
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      return Optional.empty();
    }
    boolean threats =
        (wanted.test(Band.SHORT_THREATS) || wanted.test(Band.LONG_THREATS))
            && board.evaluation().score() >= -Score.UNIT;
    return (threats ? solver.solve(position, FINDING) : solver.byFours(position, FINDING))
        .map(win -> Tactic.of(solver, position, win))
        .filter(win -> wanted.test(Band.of(Goal.WIN, win.motif(), win.line().size())))
        .filter(
            win ->
                win.motif() == Motif.FIVE
                    ? moves.size() <= MAX_STONES_AROUND_A_FIVE
                    : isSharp(position, win))
        .flatMap(win -> playOut(position, moves, win))
        .filter(
            puzzle ->
                wanted.test(puzzle.band()) && prover.proves(position, puzzle.solution().get(0)));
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
        return Optional.of(
            MinedPuzzle.win(start.rule(), moves, new Tactic(win.motif(), line), surprise));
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

  private static Position after(Rule rule, List<Point> moves) {
    return BalancedOpenings.after(rule, MinedPuzzle.SIZE, moves);
  }
}

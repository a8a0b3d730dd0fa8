package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.TrainingGame.Ply;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Plays quick games of a network against itself, and keeps what each search found. */
final class SelfPlay {
  /** Ample for a few thousand positions a move, and small enough for the processor's cache. */
  static final int TABLE_BYTES = 256 << 10;

  /** Enough for a game that makes sense. */
  static final int QUICK_NODES = 400;

  private static final int SIZE = 15;

  /** A longer game is called a draw; its crowded positions would swamp the rest. */
  private static final int MAX_PLIES = 100;

  /** The rules, each as often as it is played. */
  private static final List<Rule> RULES =
      List.of(
          Rule.FREESTYLE,
          Rule.FREESTYLE,
          Rule.FREESTYLE,
          Rule.FREESTYLE,
          Rule.STANDARD,
          Rule.STANDARD,
          Rule.RENJU,
          Rule.RENJU,
          Rule.OMOK,
          Rule.CARO);

  /** A search meets many positions that follow a poor move, so the games must hold some too. */
  private static final double SLIP_CHANCE = 0.06;

  /** A side that is well ahead slips more, which keeps the game open for longer. */
  private static final double SLIP_CHANCE_AHEAD = 0.25;

  /** People start in the centre and mind no balance, so the network must know such games too. */
  private static final double CENTRAL_CHANCE = 0.15;

  /** A level position's score is within this of zero. */
  private static final int LEVEL = Score.UNIT / 2;

  private static final int FIRST_START = 4;
  private static final int LATER_STARTS = 30;

  private static final Level SLIP = new Level(0, 1.8, 0, 0);

  private final Engine engine;
  private final Level level;
  private final SplittableRandom random;
  private final SearchBoard board;
  private final VcfSearch vcf;

  SelfPlay(Network network, long nodes, SplittableRandom random) {
    this.engine = new Engine(network, Pruning.FITTED, TABLE_BYTES, 1);
    this.level = new Level(nodes, 0.3, 0, 0);
    this.random = random;
    board = new SearchBoard(network, new Position(Board.empty(SIZE), Rule.STANDARD, Color.BLACK));
    NodeCounter counter = new NodeCounter();
    counter.start(Budget.UNLIMITED);
    vcf = new VcfSearch(board, counter);
  }

  /** A game with some slips. */
  TrainingGame trainingGame() {
    return trainingGame(rule());
  }

  TrainingGame trainingGame(Rule rule) {
    boolean central = random.nextDouble() < CENTRAL_CHANCE;
    return play(rule, central ? centralStones() : opening(rule));
  }

  /** The first moves of a new game, up to a level position, which is more often an early one. */
  TrainingGame levelStart() {
    Rule rule = rule();
    while (true) {
      TrainingGame game = trainingGame(rule);
      int length = FIRST_START + random.nextInt(1 + random.nextInt(LATER_STARTS));
      if (isLevel(game.plies(), length) && isLevel(game.plies(), length + 1)) {
        return game.with(
            game.plies().stream()
                .limit(length)
                .map(ply -> new Ply(ply.played(), Cell.NONE, 0))
                .toList());
      }
    }
  }

  private static boolean isLevel(List<Ply> plies, int number) {
    return number < plies.size()
        && plies.get(number).best() != Cell.NONE
        && Math.abs(plies.get(number).score()) <= LEVEL;
  }

  /** The centre, and up to three more stones within two points of it. */
  private List<Point> centralStones() {
    int centre = SIZE / 2 + 1;
    Stream<Point> near =
        Stream.generate(
            () -> new Point(centre + random.nextInt(-2, 3), centre + random.nextInt(-2, 3)));
    return Stream.concat(Stream.of(new Point(centre, centre)), near)
        .distinct()
        .limit(random.nextInt(1, 5))
        .toList();
  }

  private Rule rule() {
    return RULES.get(random.nextInt(RULES.size()));
  }

  private List<Point> opening(Rule rule) {
    return BalancedOpenings.stones(rule, SIZE, engine, 2 * level.nodes(), random);
  }

  /** Plays until the mover has a win by fours. */
  private TrainingGame play(Rule rule, List<Point> opening) {
    Position position = BalancedOpenings.after(rule, SIZE, opening);
    board.load(position);
    List<Ply> plies = new ArrayList<>();
    opening.forEach(stone -> plies.add(new Ply(Cell.of(stone), Cell.NONE, 0)));
    while (plies.size() < MAX_PLIES) {
      boolean blackMoves = board.turn() == SearchBoard.BLACK;
      if (vcf.quick() != VcfSearch.NO_WIN) {
        return new TrainingGame(rule, SIZE, blackMoves ? 2 : 0, plies);
      }
      ScoredMove best = choose(position, level);
      boolean forced = board.threatCounts(board.opponent()).has(Threat.FIVE);
      double slipChance = best.score() > Score.UNIT ? SLIP_CHANCE_AHEAD : SLIP_CHANCE;
      int played = random.nextDouble() < slipChance ? choose(position, SLIP).cell() : best.cell();
      plies.add(new Ply(played, forced ? Cell.NONE : best.cell(), best.score()));
      board.play(played);
      position = position.after(Cell.point(played));
    }
    return new TrainingGame(rule, SIZE, 1, plies);
  }

  private ScoredMove choose(Position position, Level level) {
    return engine
        .choose(position, level, random.nextLong(), Budget.UNLIMITED, point -> true)
        .orElseThrow();
  }
}

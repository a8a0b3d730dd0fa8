package dev.omok.core.engine;

import dev.omok.core.engine.IterativeDeepening.ScoredMove;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays the engine against itself, and keeps what each position and each search can teach. */
final class SelfPlay {
  private static final Rule[] RULES = {Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU, Rule.RENJU};
  private static final int SIZE = 15;

  /** A longer game is called a draw; its crowded positions would swamp the rest. */
  private static final int MAX_MOVES = 90;

  /** How much of a position's label is the game's result. The rest is the search's score. */
  private static final double RESULT_SHARE = 0.3;

  /** A search meets many positions that follow a poor move, so the games must hold some too. */
  private static final double SLIP_CHANCE = 0.06;

  private static final Level SLIP = new Level(0, 1.5, 0, 0);

  final List<ValueSample> values = new ArrayList<>();
  final List<PolicySample> moves = new ArrayList<>();

  private final Weights weights;
  private final Engine engine;
  private final Level level;
  private final SplittableRandom random;

  /** A position whose label still waits for the game's result. */
  private record Pending(ValueSample sample, int side) {}

  SelfPlay(Weights weights, long nodes, SplittableRandom random) {
    this.weights = weights;
    this.engine = new Engine(weights);
    this.level = new Level(nodes, 0.3, 0, 0);
    this.random = random;
  }

  void playGame() {
    Position position =
        BalancedOpenings.random(RULES[random.nextInt(RULES.length)], SIZE, engine, random);
    SearchBoard board = new SearchBoard(weights, position);
    NodeCounter counter = new NodeCounter();
    counter.start(Budget.ofNodes(Long.MAX_VALUE));
    VcfSearch vcf = new VcfSearch(board, counter);
    List<Pending> pending = new ArrayList<>();
    double blackResult = 0.5;
    for (int ply = 0; ply < MAX_MOVES; ply++) {
      if (vcf.quick() != VcfSearch.NO_WIN) {
        blackResult = board.turn() == SearchBoard.BLACK ? 1 : 0;
        break;
      }
      ScoredMove choice = choose(position, level);
      if (!board.threatCounts(board.opponent()).has(Threat.FIVE)) {
        pending.add(sample(board, choice));
      }
      if (random.nextDouble() < SLIP_CHANCE) {
        choice = choose(position, SLIP);
      }
      board.play(choice.cell());
      position = position.after(Cell.point(choice.cell()));
    }
    label(pending, blackResult);
  }

  private Pending sample(SearchBoard board, ScoredMove choice) {
    if (!Score.isLoss(choice.score())) {
      PolicySample.of(board, choice.cell()).ifPresent(moves::add);
    }
    double chance = ValueFit.chance((double) choice.score() / Score.UNIT);
    return new Pending(ValueSample.of(board, chance), board.turn());
  }

  private void label(List<Pending> pending, double blackResult) {
    for (Pending position : pending) {
      double result = position.side() == SearchBoard.BLACK ? blackResult : 1 - blackResult;
      double searched = position.sample().chance();
      values.add(position.sample().withChance(searched + RESULT_SHARE * (result - searched)));
    }
  }

  private ScoredMove choose(Position position, Level level) {
    Budget unlimited = Budget.ofNodes(Long.MAX_VALUE);
    return engine
        .choose(position, level, random.nextLong(), unlimited, point -> true)
        .orElseThrow();
  }
}

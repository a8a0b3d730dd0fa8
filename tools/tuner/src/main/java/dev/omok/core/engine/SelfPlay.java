package dev.omok.core.engine;

import dev.omok.core.engine.Deepening.Choice;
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
  final List<MoveSample> moves = new ArrayList<>();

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
    Position position = Opening.random(RULES[random.nextInt(RULES.length)], SIZE, engine, random);
    Grid grid = new Grid(weights, position);
    Meter meter = new Meter();
    meter.start(Budget.ofNodes(Long.MAX_VALUE));
    Vcf vcf = new Vcf(grid, meter);
    List<Pending> pending = new ArrayList<>();
    double blackResult = 0.5;
    for (int ply = 0; ply < MAX_MOVES; ply++) {
      if (vcf.quick() != Vcf.NO_WIN) {
        blackResult = grid.turn() == Grid.BLACK ? 1 : 0;
        break;
      }
      Choice choice = choose(position, level);
      if (!grid.tally(grid.waiter()).has(Threat.FIVE)) {
        pending.add(sample(grid, choice));
      }
      if (random.nextDouble() < SLIP_CHANCE) {
        choice = choose(position, SLIP);
      }
      grid.play(choice.cell());
      position = position.after(Cell.point(choice.cell()));
    }
    label(pending, blackResult);
  }

  private Pending sample(Grid grid, Choice choice) {
    if (!Score.isLoss(choice.score())) {
      MoveSample.of(grid, choice.cell()).ifPresent(moves::add);
    }
    double chance = ValueFit.chance((double) choice.score() / Score.UNIT);
    return new Pending(ValueSample.of(grid, chance), grid.turn());
  }

  private void label(List<Pending> pending, double blackResult) {
    for (Pending position : pending) {
      double result = position.side() == Grid.BLACK ? blackResult : 1 - blackResult;
      double searched = position.sample().chance();
      values.add(position.sample().withChance(searched + RESULT_SHARE * (result - searched)));
    }
  }

  private Choice choose(Position position, Level level) {
    Budget unlimited = Budget.ofNodes(Long.MAX_VALUE);
    return engine
        .choose(position, level, random.nextLong(), unlimited, point -> true)
        .orElseThrow();
  }
}

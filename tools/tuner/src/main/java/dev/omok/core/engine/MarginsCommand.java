package dev.omok.core.engine;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Fits the margins by simultaneous perturbation (SPSA). Each step moves every margin up or down at
 * random, plays that engine against its mirror image, and shifts the margins towards the winner.
 */
@Command(name = "margins", description = "Fits the search's margins by self-play.")
final class MarginsCommand implements Callable<Integer> {
  /** The two engines' margins are this factor's logarithm above and below the current ones. */
  private static final double PERTURBATION = 0.4;

  /**
   * The share of the perturbation that half a point's lead moves a margin at first. It falls evenly
   * to zero, so that the margins settle.
   */
  private static final double RATE = 0.04;

  private static final int STEPS_PER_REPORT = 100;

  @Mixin Candidate start = new Candidate();

  @Option(names = "--openings", description = "Steps, each of one level position played twice.")
  int openings = 5000;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 6000;

  @Option(names = "--seed", description = "Chooses the openings and the perturbations.")
  long seed = 1;

  @Override
  public Integer call() throws IOException {
    Network network = start.network();
    SplittableRandom random = new SplittableRandom(seed);
    SelfPlay selfPlay = new SelfPlay(network, SelfPlay.QUICK_NODES, random);
    double[] margins = Arrays.stream(Margin.values()).mapToDouble(start::margin).toArray();
    for (int step = 1; step <= openings; step++) {
      double[] shifts =
          random
              .ints(margins.length, 0, 2)
              .mapToDouble(up -> (2 * up - 1) * PERTURBATION)
              .toArray();
      Engine plus = engine(network, margins, shifts, 1);
      Engine minus = engine(network, margins, shifts, -1);
      TrainingGame level = selfPlay.levelStart();
      Playout asBlack = Playout.of(level, List.of(plus, minus), nodes, random.nextLong());
      Playout asWhite = Playout.of(level, List.of(minus, plus), nodes, random.nextLong());
      double lead = 2 * (asBlack.blackScore() - asWhite.blackScore());
      double rate = RATE * (openings - step + 1) / openings;
      Arrays.setAll(margins, i -> margins[i] * Math.exp(rate * lead * shifts[i]));
      if (step % STEPS_PER_REPORT == 0 || step == openings) {
        System.out.println(step + ": --margin " + text(margins));
      }
    }
    return 0;
  }

  private static Engine engine(Network network, double[] margins, double[] shifts, int sign) {
    Pruning pruning =
        new Pruning(
            margin ->
                (int)
                    Math.round(
                        margins[margin.ordinal()] * Math.exp(sign * shifts[margin.ordinal()])));
    return new Engine(network, pruning, SelfPlay.TABLE_BYTES, 1);
  }

  private static String text(double[] margins) {
    return Arrays.stream(Margin.values())
        .map(margin -> margin + "=" + Math.round(margins[margin.ordinal()]))
        .collect(Collectors.joining(","));
  }
}

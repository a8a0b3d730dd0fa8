package dev.omok.core.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Each round plays games with the latest weights, and fits new ones to all games so far. */
@Command(name = "tune", description = "Tunes the engine's weights by self-play.")
final class TuneCommand implements Callable<Integer> {
  @Option(names = "--rounds", description = "Rounds of playing and fitting.")
  int rounds = 2;

  @Option(names = "--games", description = "Games a round.")
  int games = 1500;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 8000;

  @Option(names = "--seed", description = "The same seed and weights give the same games.")
  long seed = 1;

  @Option(names = "--out", description = "The source file to write after each round.")
  Path out = Path.of("core/src/main/java/dev/omok/core/engine/TunedWeights.java");

  @Override
  public Integer call() throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    List<ValueSample> values = new ArrayList<>();
    List<PolicySample> moves = new ArrayList<>();
    Weights weights = Weights.TUNED;
    for (int round = 1; round <= rounds; round++) {
      SelfPlay play = new SelfPlay(weights, nodes, random);
      for (int game = 0; game < games; game++) {
        play.playGame();
      }
      values.addAll(play.values);
      moves.addAll(play.moves);
      double[] fitted = new double[Weights.COUNT];
      double valueLoss = ValueFit.fit(values, fitted);
      double moveLoss = PolicyFit.fit(moves, fitted);
      weights =
          new Weights(
              Arrays.stream(fitted).mapToInt(w -> (int) Math.round(w * Weights.UNIT)).toArray());
      Files.writeString(out, WeightsSource.of(weights));
      System.out.printf(
          "Round %d: %d positions, score loss %.4f, move loss %.4f%n",
          round, values.size(), valueLoss, moveLoss);
    }
    return 0;
  }
}

package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Starts from a random network. In each round the latest network plays itself, while one thread
 * fits the next network to the later half of the earlier rounds' games.
 */
@Command(name = "train", description = "Trains the engine's network by self-play, or resumes that.")
final class TrainCommand implements Callable<Integer> {
  /** A network that learns its games by heart grows policies that no longer fit their bits. */
  private static final int MAX_PASSES = 8;

  private static final int TESTED = 1000;

  @Mixin RunOptions options = new RunOptions();

  @Option(names = "--rounds", description = "Rounds of playing and fitting.")
  int rounds = 80;

  @Option(names = "--games", description = "Games a round.")
  int games = 2000;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = SelfPlay.QUICK_NODES;

  @Option(names = "--draw", description = "How many earlier games a round draws to fit.")
  int draw = 8000;

  @Option(names = "--rate", description = "The learning rate at the start of each fit.")
  double rate = 0.008;

  @Option(names = "--warm-up", description = "The first rounds, which the last fit leaves out.")
  int warmUp = 6;

  @Option(names = "--epochs", description = "The last fit's passes over all other games.")
  int epochs = 4;

  private final List<TrainingGame> played = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    check();
    TrainingRun run = new TrainingRun(options.folder);
    run.begin(
        String.format(
            Locale.ROOT,
            "--games %d --nodes %d --draw %d --rate %s --seed %d",
            games,
            nodes,
            draw,
            rate,
            options.seed));
    Network untrained = Trainer.untrained(new Random(options.seed));
    Network network = untrained;
    List<TrainingGame> mature = new ArrayList<>();
    for (int round = 1; round <= rounds; round++) {
      if (!run.has(round)) {
        play(round, network, run);
      }
      network = run.network(round);
      List<TrainingGame> fresh = run.games(round);
      played.addAll(fresh);
      mature.addAll(round > warmUp ? fresh : List.of());
    }
    Network fitted = new Trainer(network).fit(mature, epochs, rate, options.random(0));
    if (!(loss(fitted, mature) < loss(untrained, mature))) {
      throw new IllegalArgumentException(
          "The fit is no better than a random network, and was not written. Try a lower --rate.");
    }
    run.finish(fitted, mature);
    return 0;
  }

  private void check() {
    if (games < 1 || nodes < 1 || draw < 1 || epochs < 1 || options.threads < 1 || !(rate > 0)) {
      throw new IllegalArgumentException(
          "--games, --nodes, --draw, --rate, --epochs and --threads must be above 0");
    }
    if (warmUp < 0 || rounds <= warmUp) {
      throw new IllegalArgumentException(
          "--warm-up must be 0 or more and less than --rounds, which is "
              + rounds
              + ", not "
              + warmUp);
    }
  }

  private void play(int round, Network network, TrainingRun run)
      throws IOException, InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(options.threads);
    try {
      Future<Network> next = pool.submit(() -> fit(network, options.random(round)));
      List<TrainingGame> fresh =
          Lots.play(
              games,
              random -> new SelfPlay(network, nodes, random)::trainingGame,
              options.random(-round),
              pool);
      run.save(round, fresh, next.get());
      TrainingRun.report(round, next.get(), fresh);
    } finally {
      pool.shutdownNow();
    }
  }

  /** While there are fewer games than the draw, each is used several times. */
  private Network fit(Network network, Random random) {
    List<TrainingGame> later = new ArrayList<>(played.subList(played.size() / 2, played.size()));
    Collections.shuffle(later, random);
    List<TrainingGame> drawn = later.subList(0, Math.min(draw, later.size()));
    int passes = Math.min(MAX_PASSES, draw / Math.max(1, drawn.size()));
    return new Trainer(network).fit(drawn, passes, rate, random);
  }

  /** On the last few games of one rule, since a loss is that of one rule's weights. */
  private static double loss(Network network, List<TrainingGame> games) {
    Rule rule = games.get(games.size() - 1).rule();
    List<TrainingGame> last = games.subList(Math.max(0, games.size() - TESTED), games.size());
    return new Backpropagation(network, last.stream().filter(game -> game.rule() == rule).toList())
        .loss()
        .value();
  }
}

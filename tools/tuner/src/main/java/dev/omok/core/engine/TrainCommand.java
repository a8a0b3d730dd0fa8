package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Starts from a random network. In each round the latest network plays itself, while one thread
 * fits the next network to the later half of the earlier rounds' games.
 */
@Command(name = "train", description = "Trains the engine's network by self-play, or resumes that.")
final class TrainCommand implements Callable<Integer> {
  /** Threads take this many games at a time, each lot with a seed of its own. */
  private static final int LOT = 50;

  /** A network that learns its games by heart grows policies that no longer fit their bits. */
  private static final int MAX_PASSES = 8;

  private static final int TESTED = 1000;

  @Option(
      names = "--run",
      description = "Gets network.bin, and each round, so that a stopped run goes on from there.")
  Path folder = Path.of("tools/tuner/target/run");

  @Option(names = "--rounds", description = "Rounds of playing and fitting.")
  int rounds = 80;

  @Option(names = "--games", description = "Games a round.")
  int games = 2000;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 400;

  @Option(names = "--draw", description = "How many earlier games a round draws to fit.")
  int draw = 8000;

  @Option(names = "--rate", description = "The learning rate at the start of each fit.")
  double rate = 0.008;

  @Option(names = "--warm-up", description = "The first rounds, which the last fit leaves out.")
  int warmUp = 6;

  @Option(names = "--epochs", description = "The last fit's passes over all other games.")
  int epochs = 4;

  @Option(names = "--threads", description = "Threads to use. They do not change the result.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", description = "The same seed and options give the same network.")
  long seed = 1;

  private final List<TrainingGame> played = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    check();
    TrainingRun run = new TrainingRun(folder);
    run.begin(
        String.format(
            Locale.ROOT,
            "--games %d --nodes %d --draw %d --rate %s --seed %d",
            games,
            nodes,
            draw,
            rate,
            seed));
    Network untrained = Trainer.untrained(new Random(seed));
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
    Network fitted = new Trainer(network).fit(mature, epochs, rate, random(0));
    if (!(loss(fitted, mature) < loss(untrained, mature))) {
      throw new IllegalArgumentException(
          "The fit is no better than a random network, and was not written. Try a lower --rate.");
    }
    Path out = Files.write(folder.resolve("network.bin"), fitted.bytes());
    System.out.printf("Wrote %s, fitted to %d positions.%n", out, positions(mature));
    return 0;
  }

  private void check() {
    if (games < 1 || nodes < 1 || draw < 1 || epochs < 1 || threads < 1 || !(rate > 0)) {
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
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Future<Network> next = pool.submit(() -> fit(network, random(round)));
      SplittableRandom seeds = new SplittableRandom(random(-round).nextLong());
      List<Callable<List<TrainingGame>>> lots = new ArrayList<>();
      for (int first = 0; first < games; first += LOT) {
        int count = Math.min(LOT, games - first);
        SplittableRandom random = seeds.split();
        lots.add(
            () ->
                Stream.generate(new SelfPlay(network, nodes, random)::trainingGame)
                    .limit(count)
                    .toList());
      }
      List<TrainingGame> fresh = new ArrayList<>();
      for (Future<List<TrainingGame>> lot : pool.invokeAll(lots)) {
        fresh.addAll(lot.get());
      }
      run.save(round, fresh, next.get());
      report(round, next.get(), fresh);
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

  private Random random(int purpose) {
    return new Random(Zobrist.scramble(Zobrist.scramble(seed) + purpose));
  }

  private static void report(int round, Network network, List<TrainingGame> unseen) {
    Rule rule = Rule.FREESTYLE;
    List<TrainingGame> tested = unseen.stream().filter(game -> game.rule() == rule).toList();
    System.out.printf("Round %d: %d positions.", round, positions(unseen));
    if (!tested.isEmpty()) {
      Backpropagation.Loss loss = new Backpropagation(network, tested).loss();
      System.out.printf(
          " In freestyle, score loss is %.4f and policy loss %.4f.", loss.value(), loss.policy());
    }
    System.out.println();
  }

  /** On the last few games of one rule, since a loss is that of one rule's weights. */
  private static double loss(Network network, List<TrainingGame> games) {
    Rule rule = games.get(games.size() - 1).rule();
    List<TrainingGame> last = games.subList(Math.max(0, games.size() - TESTED), games.size());
    return new Backpropagation(network, last.stream().filter(game -> game.rule() == rule).toList())
        .loss()
        .value();
  }

  private static long positions(List<TrainingGame> games) {
    return games.stream().mapToLong(game -> Sample.of(game).size()).sum();
  }
}

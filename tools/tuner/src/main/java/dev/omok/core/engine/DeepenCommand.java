package dev.omok.core.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Quick games teach a network who wins in careless play. This refits one to {@link Playout}s with a
 * far longer search. In each round the latest network plays, and the first is fitted anew to all
 * the rounds' games.
 */
@Command(name = "deepen", description = "Refits a network to deeper searches, or resumes that.")
final class DeepenCommand implements Callable<Integer> {
  /** One game in this many is a quick and whole one, lest lopsided positions be forgotten. */
  private static final int QUICK_EVERY = 5;

  private static final int EPOCHS = 3;
  private static final double RATE = 0.002;

  @Mixin RunOptions options = new RunOptions();

  @Option(names = "--rounds", description = "Rounds of playing and fitting.")
  int rounds = 4;

  @Option(names = "--games", description = "Games a round.")
  int games = 6000;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 6000;

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    if (rounds < 1 || games < 1 || nodes < 1 || options.threads < 1) {
      throw new IllegalArgumentException(
          "--rounds, --games, --nodes and --threads must be above 0");
    }
    Path trained = options.folder.resolve(TrainingRun.NETWORK);
    if (!Files.exists(trained)) {
      throw new IllegalArgumentException("There is no " + trained + ". Run train first.");
    }
    Network first = Network.parse(Files.readAllBytes(trained));
    TrainingRun run = new TrainingRun(options.folder.resolve("deep"));
    run.begin(
        String.format(
            Locale.ROOT,
            "--games %d --nodes %d --seed %d, from network %08x",
            games,
            nodes,
            options.seed,
            Arrays.hashCode(first.bytes())));
    Network network = first;
    List<TrainingGame> played = new ArrayList<>();
    for (int round = 1; round <= rounds; round++) {
      List<TrainingGame> fresh = run.has(round) ? run.games(round) : play(round, network);
      played.addAll(fresh);
      if (!run.has(round)) {
        run.save(round, fresh, new Trainer(first).fit(played, EPOCHS, RATE, options.random(round)));
        TrainingRun.report(round, network, fresh);
      }
      network = run.network(round);
    }
    run.finish(network, played);
    return 0;
  }

  private List<TrainingGame> play(int round, Network network)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(options.threads);
    try {
      return Lots.play(games, random -> player(network, random), options.random(-round), pool);
    } finally {
      pool.shutdownNow();
    }
  }

  private Supplier<TrainingGame> player(Network network, SplittableRandom random) {
    SelfPlay quick = new SelfPlay(network, Math.min(nodes, SelfPlay.QUICK_NODES), random);
    Engine engine = new Engine(network, Pruning.FITTED, SelfPlay.TABLE_BYTES, 1);
    return () ->
        random.nextInt(QUICK_EVERY) == 0
            ? quick.trainingGame()
            : Playout.of(quick.levelStart(), List.of(engine, engine), nodes, random.nextLong())
                .game();
  }
}

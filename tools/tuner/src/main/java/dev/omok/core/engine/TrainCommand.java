package dev.omok.core.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Each round plays games with the latest network, and fits it to the latest positions. */
@Command(name = "train", description = "Trains the engine's network by self-play.")
final class TrainCommand implements Callable<Integer> {
  @Option(names = "--from", description = "The network to start from; without it, a random one.")
  @Nullable Path from;

  @Option(names = "--out", description = "The network to write after each round.")
  Path out = Path.of("core/src/main/resources/dev/omok/core/engine/network.bin");

  @Option(
      names = "--games-file",
      description = "Keeps the games. Those already in it are used too.")
  Path gamesFile = Path.of("tools/tuner/target/games.txt");

  @Option(names = "--rounds", description = "Rounds of playing and fitting.")
  int rounds = 20;

  @Option(names = "--games", description = "Games a round.")
  int games = 3000;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 1000;

  @Option(names = "--window", description = "How many of the latest positions a round fits.")
  int window = 1_000_000;

  @Option(names = "--epochs", description = "Passes over those positions in a round.")
  int epochs = 1;

  @Option(names = "--rate", description = "The learning rate at the start of each round.")
  double rate = 0.01;

  @Option(names = "--threads", description = "Games played at once.")
  int threads = 1;

  @Option(names = "--seed", description = "The same seed and options give the same network.")
  long seed = 1;

  @Override
  public Integer call() throws IOException {
    Random random = new Random(seed);
    Network network =
        from == null ? Trainer.untrained(random) : Network.parse(Files.readAllBytes(from));
    GameFile file = new GameFile(gamesFile);
    List<Sample> samples = new ArrayList<>(samples(file.read()));
    for (int round = 1; round <= rounds; round++) {
      List<TrainingGame> played = play(network, new SplittableRandom(random.nextLong()));
      file.append(played);
      List<Sample> fresh = samples(played);
      Backpropagation.Loss loss =
          new Backpropagation(network, fresh.subList(0, fresh.size() / 4)).loss();
      samples.addAll(fresh);
      samples.subList(0, Math.max(0, samples.size() - window)).clear();
      network = new Trainer(network).fit(samples, epochs, rate, random);
      Files.write(out, network.bytes());
      System.out.printf(
          "Round %d: fitted %d positions; on new ones, score loss was %.4f and policy loss %.4f%n",
          round, samples.size(), loss.value(), loss.policy());
    }
    return 0;
  }

  private List<TrainingGame> play(Network network, SplittableRandom random) {
    List<SelfPlay> players =
        Stream.generate(() -> new SelfPlay(network, nodes, random.split())).limit(threads).toList();
    return players.parallelStream()
        .flatMap(
            player ->
                Stream.generate(player::trainingGame).limit(games / threads).toList().stream())
        .toList();
  }

  private static List<Sample> samples(List<TrainingGame> games) {
    return games.stream().flatMap(game -> Sample.of(game).stream()).toList();
  }
}

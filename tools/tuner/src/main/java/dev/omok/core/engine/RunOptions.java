package dev.omok.core.engine;

import java.nio.file.Path;
import java.util.Random;
import picocli.CommandLine.Option;

/** The options that both stages of training take. */
final class RunOptions {
  @Option(
      names = "--run",
      description = "Gets the network, and each round, so that a stopped run goes on from there.")
  Path folder = Path.of("tools/tuner/target/run");

  @Option(names = "--threads", description = "Threads to use. They do not change the result.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", description = "The same seed and options give the same network.")
  long seed = 1;

  Random random(int purpose) {
    return new Random(Zobrist.scramble(Zobrist.scramble(seed) + purpose));
  }
}

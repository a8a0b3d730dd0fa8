package dev.omok.core.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a variant of this build's engine. */
final class Candidate {
  @Option(names = "--network", description = "A network to use in place of the built-in one.")
  @Nullable Path network;

  @Option(names = "--margin", split = ",", description = "NAME=VALUE, in place of a fitted margin.")
  Map<Margin, Integer> margins = new EnumMap<>(Margin.class);

  @Option(names = "--threads", description = "The threads that search for each move.")
  int threads = 1;

  Network network() throws IOException {
    return network == null ? Network.trained() : Network.parse(Files.readAllBytes(network));
  }

  int margin(Margin margin) {
    return margins.getOrDefault(margin, margin.fitted());
  }

  Engine engine() throws IOException {
    return new Engine(network(), new Pruning(this::margin), TranspositionTable.MAX_BYTES, threads);
  }
}

package dev.omok.core.engine;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The folder in which a run keeps each round's games, one to a line, and its network. The network
 * appears last and whole, so a round that was cut off is simply played again.
 */
record TrainingRun(Path folder) {
  static final String NETWORK = "network.bin";

  /** Notes the options that shape each round, or refuses to go on with a run that had others. */
  void begin(String options) throws IOException {
    Path file = Files.createDirectories(folder).resolve("options.txt");
    if (!Files.exists(file)) {
      Files.writeString(file, options);
    }
    String first = Files.readString(file).strip();
    if (!first.equals(options)) {
      throw new IllegalArgumentException(
          folder + " holds a run with " + first + ". Give those options, or another --run.");
    }
  }

  boolean has(int round) {
    return Files.exists(file(round, "bin"));
  }

  Network network(int round) throws IOException {
    return Network.parse(Files.readAllBytes(file(round, "bin")));
  }

  List<TrainingGame> games(int round) throws IOException {
    Path file = file(round, "txt");
    List<TrainingGame> games = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      try {
        games.add(TrainingGame.parse(line));
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ", line " + (games.size() + 1) + ": " + e.getMessage(), e);
      }
    }
    return games;
  }

  void save(int round, List<TrainingGame> games, Network network) throws IOException {
    Files.write(file(round, "txt"), games.stream().map(TrainingGame::line).toList());
    Files.move(Files.write(file(round, "part"), network.bytes()), file(round, "bin"), ATOMIC_MOVE);
  }

  void finish(Network network, List<TrainingGame> games) throws IOException {
    Path out = Files.write(folder.resolve(NETWORK), network.bytes());
    System.out.printf("Wrote %s, fitted to %d positions.%n", out, positions(games));
  }

  static void report(int round, Network network, List<TrainingGame> unseen) {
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

  private static long positions(List<TrainingGame> games) {
    return games.stream().mapToLong(game -> Sample.of(game).size()).sum();
  }

  private Path file(int round, String extension) {
    return folder.resolve(String.format(Locale.ROOT, "round-%03d.%s", round, extension));
  }
}

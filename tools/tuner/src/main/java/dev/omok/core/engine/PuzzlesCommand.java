package dev.omok.core.engine;

import static java.util.stream.Collectors.joining;

import dev.omok.core.engine.MinedPuzzle.Band;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Makes the site's puzzles. It counts positions and not time, so a seed always gives the same. */
@Command(name = "puzzles", description = "Mines puzzles from self-play, and proves each.")
final class PuzzlesCommand implements Callable<Integer> {
  private static final List<Rule> RULES = List.of(Rule.STANDARD, Rule.FREESTYLE, Rule.RENJU);
  private static final int NODES_PER_MOVE = 150;

  @Option(names = "--per-rule", description = "Puzzles for each rule, rounded up to twenties.")
  int perRule = 360;

  @Option(names = "--seed", description = "Chooses the games.")
  long seed = 1;

  @Option(names = "--out", description = "The file to write.")
  Path out = Path.of("server/src/main/resources/puzzles.tsv");

  @Override
  public Integer call() throws IOException {
    Map<String, MinedPuzzle> puzzles = new TreeMap<>();
    for (Rule rule : RULES) {
      mine(rule, puzzles);
    }
    Stream<String> rows = puzzles.values().stream().map(MinedPuzzle::row);
    Files.writeString(out, rows.collect(joining("\n", MinedPuzzle.HEADER + "\n", "\n")));
    return 0;
  }

  /** A game gives at most one puzzle, so no puzzle is the end of another. */
  private void mine(Rule rule, Map<String, MinedPuzzle> puzzles) {
    SelfPlay selfPlay =
        new SelfPlay(
            Network.trained(), NODES_PER_MOVE, new SplittableRandom(31 * seed + rule.ordinal()));
    PuzzleMiner miner = new PuzzleMiner();
    Map<Band, Integer> wanted = new EnumMap<>(Band.class);
    for (Band band : Band.values()) {
      wanted.put(band, band.share * ((perRule + Band.SHARES - 1) / Band.SHARES));
    }
    for (int games = 1; !wanted.isEmpty(); games++) {
      miner
          .mine(selfPlay.trainingGame(rule), wanted::containsKey)
          .filter(puzzle -> puzzles.putIfAbsent(puzzle.id(), puzzle) == null)
          .ifPresent(
              puzzle ->
                  wanted.computeIfPresent(
                      puzzle.band(), (band, left) -> left == 1 ? null : left - 1));
      if (games % 100 == 0 || wanted.isEmpty()) {
        System.out.printf("%s: %d games, still wanted %s%n", rule.id(), games, wanted);
      }
    }
  }
}

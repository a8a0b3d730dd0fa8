package dev.omok.core.engine;

import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Point;
import dev.omok.core.engine.MinedPuzzle.Band;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Adds to the site's puzzles until each rule has its share of each kind. Those in the file stay,
 * since players' results name them. It counts positions and not time, so a seed gives the same.
 */
@Command(name = "puzzles", description = "Mines puzzles from self-play, and proves each.")
final class PuzzlesCommand implements Callable<Integer> {
  private static final int NODES_PER_MOVE = 150;
  private static final int GAMES_PER_SAVE = 100;

  @Option(names = "--count", description = "Puzzles to have, at least.")
  int count = 5_000;

  @Option(names = "--seed", description = "Chooses the games.")
  long seed = 2;

  @Option(names = "--file", description = "The file to add to.")
  Path file = Path.of("server/src/main/resources/puzzles.tsv");

  private final Map<String, MinedPuzzle> puzzles = new TreeMap<>();

  @Override
  public Integer call() throws IOException {
    if (Files.exists(file)) {
      MinedPuzzle.read(file).forEach(puzzle -> puzzles.put(puzzle.id(), puzzle));
    }
    for (Rule rule : Rule.values()) {
      mine(rule);
    }
    return 0;
  }

  private static int percentOf(Rule rule) {
    return switch (rule) {
      case STANDARD -> 24;
      case RENJU -> 22;
      case FREESTYLE -> 20;
      case OMOK -> 14;
      case CARO, FREESTYLE_CARO -> 10;
    };
  }

  /** A game that has given a puzzle in an earlier run is passed over. */
  private void mine(Rule rule) throws IOException {
    SelfPlay selfPlay =
        new SelfPlay(
            Network.trained(), NODES_PER_MOVE, new SplittableRandom(31 * seed + rule.ordinal()));
    PuzzleMiner miner = new PuzzleMiner();
    Map<Band, Integer> wanted = new EnumMap<>(Band.class);
    for (Band band : Band.values()) {
      wanted.put(band, (int) Math.ceil(count * percentOf(rule) * band.percent / 10_000.0));
    }
    Set<List<Point>> openings = new HashSet<>();
    for (MinedPuzzle known : puzzles.values()) {
      if (known.rule() == rule) {
        countOff(wanted, known);
        openings.add(known.moves().subList(0, PuzzleMiner.MIN_STONES));
      }
    }
    for (int games = 1; !wanted.isEmpty(); games++) {
      List<Point> game = miner.playedOut(selfPlay.trainingGame(rule));
      if (openings.add(game.stream().limit(PuzzleMiner.MIN_STONES).toList())) {
        miner.mine(
            rule,
            game,
            wanted::containsKey,
            puzzle -> {
              if (puzzles.putIfAbsent(puzzle.id(), puzzle) == null) {
                countOff(wanted, puzzle);
              }
            });
      }
      if (games % GAMES_PER_SAVE == 0 || wanted.isEmpty()) {
        System.out.printf("%s: %d games, still wanted %s%n", rule.id(), games, wanted);
        Stream<String> rows = puzzles.values().stream().map(MinedPuzzle::row);
        Files.writeString(file, rows.collect(joining("\n", MinedPuzzle.HEADER + "\n", "\n")));
      }
    }
  }

  private static void countOff(Map<Band, Integer> wanted, MinedPuzzle puzzle) {
    wanted.computeIfPresent(puzzle.band(), (band, left) -> left <= 1 ? null : left - 1);
  }
}

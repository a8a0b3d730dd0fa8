package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits {@link WinningChance} to the results of half of some games, and tests it on the others. */
@Command(name = "chances", description = "Fits winning chances to the results of recorded games.")
final class ChancesCommand implements Callable<Integer> {
  /** Colours can change hands before this move. */
  private static final int FIRST_PLY = 6;

  private static final int BINS = 5;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Records, or folders of them.")
  List<Path> files = List.of();

  @Option(names = "--rule", description = "One of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.STANDARD;

  @Option(names = "--every", description = "Takes one position in this many; keep it odd.")
  int every = 3;

  /** Black's score by the search, and Black's result. */
  record Observation(int score, double result) {
    double predicted(double unit) {
      return WinningChance.unproven(1 / (1 + Math.exp(-score / unit)));
    }

    double logLoss(double unit) {
      return -result * Math.log(predicted(unit)) - (1 - result) * Math.log(1 - predicted(unit));
    }
  }

  @Override
  public Integer call() throws IOException {
    List<RecordedGame> games = RecordedGame.read(files, rule);
    List<Observation> fitted = new ArrayList<>();
    List<Observation> heldOut = new ArrayList<>();
    Engine engine = new Engine();
    Solver solver = new Solver();
    for (int i = 0; i < games.size(); i++) {
      (i % 2 == 0 ? fitted : heldOut).addAll(observe(games.get(i), i / 2, engine, solver));
    }
    double unit = fit(fitted);
    System.out.printf(
        "%d games. The even ones, %d positions, give a unit of %.0f.%n",
        games.size(), fitted.size(), unit);
    report("that unit", heldOut, unit);
    report("the built-in unit", heldOut, WinningChance.FITTED_UNIT);
    return 0;
  }

  /** The unit, in tens, under which the results are likeliest. */
  static double fit(List<Observation> seen) {
    return IntStream.rangeClosed(5, 500)
        .mapToObj(tens -> 10.0 * tens)
        .min(Comparator.comparingDouble(unit -> mean(seen, one -> one.logLoss(unit))))
        .orElseThrow();
  }

  /** The positions that a review would give a chance rather than a proof. */
  private List<Observation> observe(RecordedGame game, int shift, Engine engine, Solver solver) {
    Findings findings = Findings.of(game.positions());
    Examiner examiner =
        new Examiner(engine, solver, Budget.ofNodes(Long.MAX_VALUE), ReviewEffort.FULL, findings);
    List<Observation> seen = new ArrayList<>();
    for (int ply = FIRST_PLY + shift % every; findings.isOpen(ply); ply += every) {
      Finding found = examiner.look(ply, ReviewEffort.FULL.study());
      if (!found.wins() && !Score.isSure(found.score())) {
        int sign = findings.position(ply).turn() == Color.BLACK ? 1 : -1;
        seen.add(new Observation(sign * found.score(), game.blackScore()));
      }
    }
    return seen;
  }

  private static void report(String title, List<Observation> seen, double unit) {
    System.out.printf(
        "The odd ones, %d positions, with %s: log loss %.3f (an even guess %.3f, the network's own unit %.3f)%n",
        seen.size(),
        title,
        mean(seen, one -> one.logLoss(unit)),
        Math.log(2),
        mean(seen, one -> one.logLoss(Score.UNIT)));
    Map<Integer, List<Observation>> bins =
        seen.stream()
            .collect(
                Collectors.groupingBy(
                    one -> (int) (one.predicted(unit) * BINS), TreeMap::new, Collectors.toList()));
    for (List<Observation> bin : bins.values()) {
      System.out.printf(
          "  %5d positions: said %.0f%%, scored %.0f%%%n",
          bin.size(),
          100 * mean(bin, one -> one.predicted(unit)),
          100 * mean(bin, Observation::result));
    }
  }

  private static double mean(List<Observation> seen, ToDoubleFunction<Observation> value) {
    return seen.stream().mapToDouble(value).average().orElse(0);
  }
}

package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Fits {@link WinningChance} to some games' results, and tests each half's fit on the other half.
 */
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

  /**
   * Black's {@link WinningChance#lead} by the search in one of a game's positions, and its result.
   */
  record Observation(int game, double lead, double result) {
    private Forecast forecast(WinningChance fit) {
      return new Forecast(game, fit.ofBlack(lead), result);
    }
  }

  private record Forecast(int game, double chance, double result) {
    double logLoss() {
      return -result * Math.log(chance) - (1 - result) * Math.log(1 - chance);
    }
  }

  @Override
  public Integer call() throws IOException {
    List<RecordedGame> games = RecordedGame.read(files, rule);
    List<Observation> even = new ArrayList<>();
    List<Observation> odd = new ArrayList<>();
    Engine engine = new Engine();
    Solver solver = new Solver();
    for (int i = 0; i < games.size(); i++) {
      (i % 2 == 0 ? even : odd).addAll(observe(games.get(i), i, engine, solver));
    }
    List<Observation> all = Stream.concat(even.stream(), odd.stream()).toList();
    System.out.printf("%d games, %d positions: %s%n", games.size(), all.size(), fit(all));
    report(
        "the other half's fit",
        Stream.concat(forecasts(fit(even), odd), forecasts(fit(odd), even)).toList());
    report(
        "the built-in fit", all.stream().map(one -> builtIn(games.get(one.game()), one)).toList());
    return 0;
  }

  /** The slope and the bias, in twentieths, under which the results are likeliest. */
  static WinningChance fit(List<Observation> seen) {
    return IntStream.rangeClosed(1, 50)
        .boxed()
        .flatMap(
            slope ->
                IntStream.rangeClosed(-15, 15)
                    .mapToObj(bias -> new WinningChance(slope / 20.0, bias / 20.0)))
        .map(fit -> Map.entry(fit, forecasts(fit, seen).mapToDouble(Forecast::logLoss).sum()))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private static Stream<Forecast> forecasts(WinningChance fit, List<Observation> seen) {
    return seen.stream().map(one -> one.forecast(fit));
  }

  private Forecast builtIn(RecordedGame game, Observation seen) {
    return seen.forecast(WinningChance.under(rule, game.settings().players()));
  }

  /** The positions that a review would give a chance rather than a proof. */
  private List<Observation> observe(RecordedGame game, int number, Engine engine, Solver solver) {
    Findings findings = Findings.of(game.positions(), game.settings());
    Examiner examiner = new Examiner(engine, solver, Budget.UNLIMITED, ReviewEffort.FULL, findings);
    List<Observation> seen = new ArrayList<>();
    for (int ply = FIRST_PLY + number / 2 % every; findings.isOpen(ply); ply += every) {
      Finding found = examiner.look(ply, ReviewEffort.FULL.study());
      if (!found.wins() && !Score.isSure(found.score())) {
        int sign = findings.position(ply).turn() == Color.BLACK ? 1 : -1;
        seen.add(
            new Observation(number, WinningChance.lead(sign * found.score()), game.blackScore()));
      }
    }
    return seen;
  }

  private static void report(String title, List<Forecast> forecasts) {
    System.out.printf("With %s, log loss is %.3f:%n", title, mean(forecasts, Forecast::logLoss));
    Map<Integer, List<Forecast>> bins =
        forecasts.stream()
            .collect(
                Collectors.groupingBy(
                    one -> (int) (one.chance() * BINS), TreeMap::new, Collectors.toList()));
    for (List<Forecast> bin : bins.values()) {
      System.out.printf(
          "  %5d positions: said %.0f%%, scored %.0f%% +/- %.0f%n",
          bin.size(),
          100 * mean(bin, Forecast::chance),
          100 * mean(bin, Forecast::result),
          100 * MatchScore.Z * standardError(bin));
    }
  }

  /** A game's positions share its result, so their errors count as one. */
  private static double standardError(List<Forecast> bin) {
    double mean = mean(bin, Forecast::result);
    Map<Integer, Double> byGame =
        bin.stream()
            .collect(
                Collectors.groupingBy(
                    Forecast::game, Collectors.summingDouble(one -> one.result() - mean)));
    return Math.sqrt(byGame.values().stream().mapToDouble(sum -> sum * sum).sum()) / bin.size();
  }

  private static double mean(List<Forecast> forecasts, ToDoubleFunction<Forecast> value) {
    return forecasts.stream().mapToDouble(value).average().orElse(0);
  }
}

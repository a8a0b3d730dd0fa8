package dev.omok.bench;

import dev.omok.core.board.Board;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs each benchmark beside its baseline, or with "--boards FILE" writes the boards for wrk. */
public final class Ratios {
  private static final int WARM_UPS = 6;
  private static final int ITERATIONS = 10;
  private static final TimeValue ITERATION = TimeValue.milliseconds(500);

  private Ratios() {}

  public static void main(String[] args) throws IOException, RunnerException {
    if (args.length == 2 && args[0].equals("--boards")) {
      writeBoards(Path.of(args[1]));
      return;
    }
    List<Board> boards = Positions.midGame();
    long won =
        boards.stream().filter(board -> Rule.STANDARD.judge(board).winner().isPresent()).count();
    System.out.printf(
        "%d boards, %d of them won. Nanoseconds a board: median (least-most).%n",
        boards.size(), won);
    compare(BoardToVerdict.class);
    compare(BytesToVerdict.class);
    if (System.getenv("OMOK_CORPUS") == null) {
      System.out.println("ForbiddenPoints is left out, because OMOK_CORPUS is not set.");
    } else {
      compare(ForbiddenPoints.class);
    }
  }

  private static void compare(Class<?> benchmark) throws RunnerException {
    Statistics omok = run(benchmark, "omok");
    Statistics baseline = run(benchmark, "baseline");
    System.out.printf(
        "%-16s omok %s, baseline %s: %.1fx%n",
        benchmark.getSimpleName(),
        summary(omok),
        summary(baseline),
        baseline.getPercentile(50) / omok.getPercentile(50));
  }

  private static Statistics run(Class<?> benchmark, String method) throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "." + method))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(WARM_UPS)
                .warmupTime(ITERATION)
                .measurementIterations(ITERATIONS)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics();
  }

  private static String summary(Statistics times) {
    return "%.0f (%.0f-%.0f)".formatted(times.getPercentile(50), times.getMin(), times.getMax());
  }

  private static void writeBoards(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      for (Board board : Positions.midGame()) {
        out.write(Positions.grid(board));
        out.write('\n');
      }
    }
  }
}

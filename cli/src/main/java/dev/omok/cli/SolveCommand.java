package dev.omok.cli;

import dev.omok.core.board.Color;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.Solver;
import dev.omok.core.format.Hints;
import dev.omok.json.SolverInputs;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok solve}. */
@Command(name = "solve", description = "Find a forced win on a board, or at the end of a game.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SolveCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;
  @Mixin private ReadingOptions options;

  @Option(
      names = "--turn",
      paramLabel = "COLOR",
      description = "black or white. Default: the next to move, by the moves or the stones.")
  private @Nullable Color turn;

  @Option(names = "--missed", description = "List the forced wins that a game's players missed.")
  private boolean missed;

  @Option(
      names = "--time-ms",
      paramLabel = "N",
      description = "The time for each board or game. Default: 1000, or 10000 with --missed.")
  private @Nullable Integer timeMs;

  @Option(names = "--json", description = "Print one line of JSON for each board or game.")
  private boolean json;

  @Mixin private ThreadsOption threads;

  @Mixin private InputFiles files;

  @Override
  public Integer call() {
    Hints hints = options.hints().withMaxTreeNodes(0);
    if (timeMs != null && timeMs < 1) {
      throw new ParameterException(command.commandLine(), "--time-ms is 1 or more");
    }
    if (missed && turn != null) {
      throw new ParameterException(command.commandLine(), "--missed takes no --turn");
    }
    if (missed && threads.asksForSeveral()) {
      throw new ParameterException(command.commandLine(), "--missed uses one thread");
    }
    int threadCount = threads.count();
    Solver solver = new Solver();
    Terminal terminal = omok.terminal();
    boolean named = files.areSeveral();
    return files.answerEachEntry(
        terminal,
        hints,
        (source, entry) -> {
          terminal.print(answer(solver, threadCount, new SolveReport(source, entry, json, named)));
          terminal.flush();
        });
  }

  private String answer(Solver solver, int threadCount, SolveReport report) {
    if (missed) {
      List<Position> game = SolverInputs.game(report.entry());
      return report.of(game.get(0), solver.review(game, budget(10_000)));
    }
    Position position = SolverInputs.position(report.entry(), turn);
    return report.of(position, solver.solve(position, budget(1_000), threadCount));
  }

  private Budget budget(int usualMs) {
    return Budget.of(Duration.ofMillis(timeMs != null ? timeMs : usualMs), System::nanoTime);
  }
}

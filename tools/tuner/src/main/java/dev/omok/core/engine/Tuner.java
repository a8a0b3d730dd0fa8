package dev.omok.core.engine;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;

/**
 * The engine's tuning tool, which is no part of the product. It shares the engine's package so that
 * the weights and the search board need not be public.
 */
@Command(
    name = "tuner",
    subcommands = {
      TrainCommand.class,
      DeepenCommand.class,
      MarginsCommand.class,
      MatchCommand.class,
      BenchCommand.class,
      LevelsCommand.class,
      LadderCommand.class,
      PuzzlesCommand.class,
      ChancesCommand.class,
      OpeningsCommand.class,
      ReviewsCommand.class
    },
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    scope = CommandLine.ScopeType.INHERIT)
public final class Tuner {
  private Tuner() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Tuner())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(Tuner::explain)
            .execute(args));
  }

  /** Bad input gets a line, and anything else its stack trace. */
  private static int explain(Exception failure, CommandLine command, ParseResult arguments)
      throws Exception {
    if (!(failure instanceof IllegalArgumentException)) {
      throw failure;
    }
    command.getErr().println(failure.getMessage());
    return CommandLine.ExitCode.USAGE;
  }
}

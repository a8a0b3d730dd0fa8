package dev.omok.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code --threads}, for the commands that search. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ThreadsOption {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Search on this many threads, or on every core if those are fewer. Default: 1.")
  private int threads = 1;

  /** A thread without a core of its own would only hold the others up, and make a move late. */
  int count() {
    if (threads < 1) {
      throw new ParameterException(command.commandLine(), "--threads is 1 or more");
    }
    return Math.min(threads, Runtime.getRuntime().availableProcessors());
  }

  boolean asksForSeveral() {
    return threads > 1;
  }
}

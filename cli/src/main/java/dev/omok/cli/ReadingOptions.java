package dev.omok.cli;

import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that reads boards or games. */
final class ReadingOptions {
  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init")
  private CommandSpec command;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = OmokCommand.RULES + ". Default: the record's own, or else standard.")
  private @Nullable Rule rule;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board's side, for a record that states none, such as move text.")
  private @Nullable Integer size;

  Hints hints() {
    try {
      return new Hints(
          rule != null ? rule : ((OmokCommand) command.root().userObject()).rule(), size);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), "--size: " + e.getMessage());
    }
  }
}

package dev.omok.cli;

import dev.omok.core.format.GameTree;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import java.nio.charset.Charset;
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

  @Option(names = "--force-rule", description = "Let --rule outrank a JSON board's own rule too.")
  private boolean ruleForced;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description =
          "The input's encoding, such as Big5. Default: the one that it states, or else UTF-8.")
  private @Nullable Charset charset;

  @Option(
      names = "--black",
      paramLabel = "LETTER",
      description = "x or o: Black's stones in a grid of X and O. Default: x.")
  private Hints.@Nullable Letter black;

  @Option(
      names = "--columns",
      paramLabel = "LETTERS",
      description = "with-i or skip-i: how move text letters its columns. Default: with-i.")
  private Hints.@Nullable Columns columns;

  @Nullable Rule rule() {
    return rule;
  }

  /** These options, or else those that were given before the subcommand's name. */
  Hints hints() {
    ReadingOptions root = ((OmokCommand) command.root().userObject()).options();
    try {
      return new Hints(
          rule != null ? rule : root.rule,
          size != null ? size : root.size,
          ruleForced || root.ruleForced,
          charset != null ? charset : root.charset,
          black != null ? black : root.black,
          columns != null ? columns : root.columns,
          GameTree.MAX_NODES);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), "--size: " + e.getMessage());
    }
  }
}

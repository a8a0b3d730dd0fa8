package dev.omok.cli;

import dev.omok.core.format.Conversion;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.json.Inputs;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok convert}. */
@Command(name = "convert", description = "Write a file's games or boards in another format.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "sgf, psq, moves, grid or svg.")
  private Format format;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Only the file's Nth game or board, from 1.")
  private @Nullable Integer game;

  @Mixin private ReadingOptions options;

  @Mixin private SingleFile file;

  @Override
  public Integer call() {
    Hints hints = options.hints();
    if (game != null && game < 1) {
      throw new ParameterException(command.commandLine(), "--game counts from 1");
    }
    Terminal terminal = omok.terminal();
    return file.answerEach(
        terminal, in -> new Conversion(Inputs.entries(in, hints), format, game), terminal::print);
  }
}

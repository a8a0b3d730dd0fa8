package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

/** The root command, which is the judge. */
@Command(
    name = "omok",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = OmokCommand.Version.class,
    sortOptions = false,
    description = {
      "Five in a row. With no command, judges the board on standard input:",
      "prints 0, or the winner (1 black, 2 white) and then the row and column of the winning line's"
          + " first stone."
    },
    exitCodeListHeading = "Exit status:%n",
    exitCodeList = {"0:read and judged", "1:bad input", "2:wrong usage"},
    subcommands = {
      CheckCommand.class,
      ConvertCommand.class,
      SolveCommand.class,
      ReviewCommand.class,
      EngineCommand.class,
      BotCommand.class,
      GenerateCommand.class,
      GradeCommand.class,
      ServeCommand.class,
      BackupCommand.class,
      MigrateCommand.class,
    })
final class OmokCommand implements Callable<Integer> {
  static final String RULES = "standard, freestyle, renju, omok, caro or freestyle-caro";

  private final Terminal terminal;

  @Mixin private ReadingOptions options = new ReadingOptions();

  OmokCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  Terminal terminal() {
    return terminal;
  }

  /** A rule that was given before the subcommand's name. */
  @Nullable Rule rule() {
    return options.rule();
  }

  ReadingOptions options() {
    return options;
  }

  @Override
  public Integer call() {
    return Judge.run(terminal, options.hints());
  }

  /** Reads the version that the build wrote down. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream file =
          Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        return new String[] {new String(file.readAllBytes(), UTF_8).strip()};
      }
    }
  }
}

package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.engine.Players;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.Hints;
import dev.omok.core.game.Opening;
import dev.omok.core.rules.Rule;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line, and turns its outcome into the exit status. */
public final class Main {
  static final int OK = 0;
  static final int BAD_INPUT = 1;
  static final int WRONG_USAGE = 2;

  /** When Java had started, and the command line had yet to be parsed. */
  static final long STARTED_NANOS = System.nanoTime();

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Terminal.ofProcess(), args));
  }

  static int run(Terminal terminal, String... args) {
    try {
      // Setting picocli up takes longer than all the rest of a judge's run.
      int status =
          args.length == 0 ? Judge.run(terminal, Hints.NONE) : parser(terminal).execute(args);
      terminal.flush();
      return status;
    } catch (UncheckedIOException e) {
      return report(terminal, e);
    }
  }

  private static CommandLine parser(Terminal terminal) {
    return new CommandLine(new OmokCommand(terminal))
        .registerConverter(Rule.class, id -> named(Rule.class, id))
        .registerConverter(Opening.class, id -> named(Opening.class, id))
        .registerConverter(Players.class, id -> named(Players.class, id))
        .registerConverter(Format.class, id -> named(Format.class, id))
        .registerConverter(Color.class, id -> named(Color.class, id))
        .registerConverter(Hints.Letter.class, id -> named(Hints.Letter.class, id))
        .registerConverter(Hints.Columns.class, id -> named(Hints.Columns.class, id))
        .registerConverter(Charset.class, Main::charset)
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
        .setOut(new PrintWriter(terminal.out(), true, UTF_8))
        .setErr(new PrintWriter(terminal.err(), true, UTF_8))
        .setParameterExceptionHandler((e, args) -> wrongUsage(terminal, e))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              if (e instanceof FormatException || e instanceof UncheckedIOException) {
                return report(terminal, e);
              }
              throw e;
            });
  }

  private static <E extends Enum<E> & Named> E named(Class<E> type, String id) {
    return Named.find(type, id)
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "use one of " + Named.ids(type) + ", not '" + id + "'"));
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new TypeConversionException(
          "use a name such as UTF-8, x-windows-949, GBK, Big5 or Shift_JIS, not '" + name + "'");
    }
  }

  private static int wrongUsage(Terminal terminal, ParameterException e) {
    terminal.complain(e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, e.getCommandLine().getErr());
    terminal.complain("see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
    return WRONG_USAGE;
  }

  private static int report(Terminal terminal, Exception e) {
    String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
    // A reader such as head has seen enough, which is no news to the user.
    if (!cause.equals("Broken pipe")) {
      terminal.complain(cause);
    }
    return BAD_INPUT;
  }
}

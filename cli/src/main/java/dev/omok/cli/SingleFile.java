package dev.omok.cli;

import dev.omok.core.format.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Parameters;

/** The argument of a command that answers for each board or game of one file. */
final class SingleFile {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "Anything that 'omok check' reads. Default: standard input.")
  private String file = Source.STANDARD_INPUT;

  /** Answers each item, goes on past a bad one, and gives the exit status. */
  <T> int answerEach(
      Terminal terminal, Function<InputStream, Iterator<T>> reader, Consumer<T> answer) {
    int status = Main.OK;
    try (InputStream in = new Source(file).open(terminal)) {
      for (Iterator<T> items = reader.apply(in); items.hasNext(); ) {
        try {
          answer.accept(items.next());
        } catch (FormatException e) {
          terminal.complain(file + ": " + e.getMessage());
          status = Main.BAD_INPUT;
        }
      }
    } catch (IOException e) {
      terminal.complain(file + ": " + Source.explain(e));
      status = Main.BAD_INPUT;
    }
    return status;
  }
}

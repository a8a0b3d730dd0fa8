package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** What a command line printed, and its exit status. */
record Outcome(int status, String out, String err) {
  static Outcome of(String input, String... args) {
    return of(false, input, args);
  }

  /** The same with a person watching both streams. */
  static Outcome onTerminal(String input, String... args) {
    return of(true, input, args);
  }

  private static Outcome of(boolean terminal, String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int status = Main.run(new Terminal(in, out, err, false, terminal, terminal), args);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}

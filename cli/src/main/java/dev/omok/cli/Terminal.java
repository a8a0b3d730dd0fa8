package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Plain;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A process's three streams. Text is always written as UTF-8.
 *
 * @param typed whether a person types the input
 * @param watched whether a person sees the error stream
 * @param shared whether the output appears there too
 */
record Terminal(
    InputStream in,
    OutputStream out,
    OutputStream err,
    boolean typed,
    boolean watched,
    boolean shared) {
  private static final int BUFFER_BYTES = 64 << 10;

  static Terminal ofProcess() {
    // System.out would hide a full disk or a closed pipe.
    OutputStream out =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES);
    return new Terminal(System.in, out, System.err, isTerminal(0), isTerminal(2), isTerminal(1));
  }

  void print(String text) {
    write(out, text);
  }

  /** One line on the error stream, after whatever was printed before it. */
  void complain(@Nullable String message) {
    try {
      out.flush();
    } catch (IOException closed) {
      // The message may be about this very failure, and the next print reports it anyway.
    }
    write(err, "omok: " + Plain.visible(String.valueOf(message)) + "\n");
  }

  /** Replaces the progress line, and leaves the cursor at its start. Empty text clears it. */
  void showProgress(String text) {
    write(err, "\u001B[K" + text + "\r");
  }

  void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(OutputStream stream, String text) {
    try {
      stream.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Java can only tell whether input and output are both a terminal; Linux can tell of each. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return System.console() != null;
    }
  }
}

package dev.omok.core.format;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Cuts characters into lines at LF, CRLF or CR, and waits for no more than the line asked for. */
final class RawLines {
  private static final int BUFFER_CHARACTERS = 8 << 10;

  /**
   * A line, or a part of one that is over the limit.
   *
   * @param ended whether the line ends here
   */
  record Part(String text, boolean ended) {}

  private final Reader in;
  private final char[] buffer = new char[BUFFER_CHARACTERS];
  private int start;
  private int end;
  private boolean afterCr;
  private boolean exhausted;

  RawLines(Reader in) {
    this.in = in;
  }

  /** Null after the last. */
  @Nullable Part next() {
    if (afterCr && fill() && buffer[start] == '\n') {
      start++;
    }
    afterCr = false;
    StringBuilder line = new StringBuilder(0);
    while (fill()) {
      int from = start;
      int to = from;
      while (to < end && buffer[to] != '\n' && buffer[to] != '\r') {
        to++;
      }
      String more = new String(buffer, from, to - from);
      start = to;
      if (line.length() + more.length() > TextLines.MAX_LINE_BYTES) {
        return new Part(line.append(more).toString(), false);
      }
      if (to < end) {
        afterCr = buffer[start++] == '\r';
        return new Part(line.isEmpty() ? more : line.append(more).toString(), true);
      }
      line.append(more);
    }
    return line.isEmpty() ? null : new Part(line.toString(), true);
  }

  /** Whether a character is at hand. */
  private boolean fill() {
    if (start == end && !exhausted) {
      try {
        int count = in.read(buffer);
        exhausted = count < 0;
        start = 0;
        end = Math.max(count, 0);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return start < end;
  }
}

package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.FormatException.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream of bytes as numbered lines, whatever its encoding and line ends. It holds one line at a
 * time, waits for no more input than that line, and leaves the stream open. A stream that fails
 * causes an {@link UncheckedIOException}. A record in one of the binary formats has no lines;
 * {@link Entries} reads it whole.
 */
public final class TextLines {
  /** The longest line, in bytes: room for a thousand boards, or several hundred games. */
  public static final int MAX_LINE_BYTES = 1 << 20;

  private static final int FIRST_BUFFER_BYTES = 16 << 10;

  /** Stands in the queue for a line that was too long. No real line holds a line end. */
  private static final String TOO_LONG = "\n";

  private final InputStream in;
  private final @Nullable FileSignature signature;
  private final Decoder decoder;
  private final List<String> ahead = new ArrayList<>();
  private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
  private int start;
  private int end;
  private boolean afterCr;
  private boolean skipping;
  private boolean ended;
  private int number;

  public TextLines(InputStream in) {
    this(in, null);
  }

  /**
   * @param charset the stream's encoding; null to have it guessed
   */
  public TextLines(InputStream in, @Nullable Charset charset) {
    PeekStream bytes = new PeekStream(in);
    decoder = new Decoder(charset == null ? null : UTF_8);
    try {
      signature = FileSignature.of(bytes);
      ended = signature != null && signature.isRecord();
      this.in =
          ended ? bytes : charset == null ? WideText.narrowed(bytes) : new WideText(bytes, charset);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Nullable FileSignature signature() {
    return signature;
  }

  /** The bytes of a binary record, up to a limit. */
  byte[] bytes(int limit) {
    try {
      return in.readNBytes(limit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The next line without its line end, or null after the last.
   *
   * @throws FormatException for a line beyond the limit; the next call goes on after it
   */
  public @Nullable String next() {
    String line = ahead.isEmpty() ? read() : ahead.remove(0);
    if (line == null) {
      return null;
    }
    number++;
    if (line.equals(TOO_LONG)) {
      throw new FormatException(
          Code.OVER_LIMIT, "A line may be up to " + MAX_LINE_BYTES + " bytes long.", number, 1);
    }
    return line;
  }

  /** The number of the line that {@link #next()} last gave, from 1. */
  public int number() {
    return number;
  }

  /**
   * A coming line, 0 being the next, without moving on. It is null if the input ends or a line is
   * too long before then.
   */
  public @Nullable String peek(int index) {
    while (ahead.size() <= index) {
      boolean stopped = !ahead.isEmpty() && ahead.get(ahead.size() - 1).equals(TOO_LONG);
      String line = stopped ? null : read();
      if (line == null) {
        return null;
      }
      ahead.add(line);
    }
    return ahead.get(index).equals(TOO_LONG) ? null : ahead.get(index);
  }

  /** Moves past blank lines. A line of tabs is not one: it may be a spreadsheet's empty row. */
  public void skipBlank() {
    String line = peek(0);
    while (line != null && Plain.text(line).isBlank() && !line.contains("\t\t\t\t")) {
      next();
      line = peek(0);
    }
  }

  private @Nullable String read() {
    if (skipping) {
      skipRestOfLine();
    }
    if (afterCr && (start < end || fill()) && buffer[start] == '\n') {
      start++;
    }
    afterCr = false;
    int length = 0;
    do {
      length = lineEnd(start + length) - start;
      if (length > MAX_LINE_BYTES) {
        skipping = true;
        return TOO_LONG;
      }
    } while (start + length == end && fill());
    if (start == end) {
      return null;
    }
    String line = decoder.decode(buffer, start, start + length, end);
    pass(start + length);
    return line;
  }

  private void skipRestOfLine() {
    do {
      start = lineEnd(start);
    } while (start == end && fill());
    pass(start);
    skipping = false;
  }

  private void pass(int lineEnd) {
    afterCr = lineEnd < end && buffer[lineEnd] == '\r';
    start = Math.min(lineEnd + 1, end);
  }

  private int lineEnd(int from) {
    int at = from;
    while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
      at++;
    }
    return at;
  }

  private boolean fill() {
    if (ended) {
      return false;
    }
    if (end == buffer.length) {
      byte[] room = end - start > buffer.length / 2 ? new byte[2 * buffer.length] : buffer;
      System.arraycopy(buffer, start, room, 0, end - start);
      buffer = room;
      end -= start;
      start = 0;
    }
    try {
      int count = in.read(buffer, end, buffer.length - end);
      ended = count < 0;
      end += Math.max(count, 0);
      return !ended;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

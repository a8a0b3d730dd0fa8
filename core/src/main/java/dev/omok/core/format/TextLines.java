package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.FormatException.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stream of bytes as numbered lines. It holds one line at a time, waits for no more input than
 * that line, and leaves the stream open. A stream that fails causes an {@link
 * UncheckedIOException}. A record in one of the binary formats has no lines; {@link Entries} reads
 * it whole.
 *
 * <p>The charset is the caller's, or else the one that the format states, or else UTF-8. Since a
 * format states it some way in, a line without a caller's charset is kept as a character for each
 * byte, and decoded when it is asked for.
 */
public final class TextLines {
  /** The longest line, in bytes: room for a thousand boards, or several hundred games. */
  public static final int MAX_LINE_BYTES = 1 << 20;

  /** The JDK searches its providers anew for each name that it lacks, so few are asked of it. */
  private static final int MAX_CHARSET_NAMES = 64;

  private final InputStream in;
  private final @Nullable FileSignature signature;
  private final RawLines raw;
  private final boolean named;
  private final List<RawLines.Part> ahead = new ArrayList<>();
  private final Map<String, Charset> stated = new HashMap<>();
  private Charset charset;
  private boolean skipping;
  private int number;

  /** The first that has not been reported, and the last of all. */
  private @Nullable Undecoded undecoded;

  private @Nullable Undecoded lastUndecoded;
  private int longestDamaged;

  /**
   * @param charset the stream's encoding; null for the one that its format states, or else UTF-8
   */
  public TextLines(InputStream in, @Nullable Charset charset) {
    PeekStream bytes = new PeekStream(in);
    try {
      signature = FileSignature.of(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.in = bytes;
    this.named = charset != null;
    this.charset = charset == null ? UTF_8 : charset;
    raw =
        new RawLines(
            signature != null && signature.isRecord()
                ? Reader.nullReader()
                : new InputStreamReader(
                    bytes, Decoding.decoder(charset == null ? ISO_8859_1 : charset)));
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
    RawLines.Part line = nextPart();
    if (line == null) {
      return null;
    }
    number++;
    if (!line.ended()) {
      skipping = true;
      throw new FormatException(
          Code.OVER_LIMIT, "A line may be up to " + MAX_LINE_BYTES + " bytes long.", number, 1);
    }
    return take(line.text(), number);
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
      RawLines.Part line = overlong() == null ? read() : null;
      if (line == null) {
        return null;
      }
      ahead.add(line);
    }
    RawLines.Part line = ahead.get(index);
    return line.ended() ? Decoding.shown(decoded(line.text())) : null;
  }

  /** The bytes of the line that {@code peek(0)} gave, or null if the caller's charset lost some. */
  byte @Nullable [] peekBytes() {
    String line = ahead.get(0).text();
    if (!named) {
      return line.getBytes(ISO_8859_1);
    }
    return Decoding.failed(line) || !charset.canEncode() ? null : line.getBytes(charset);
  }

  /** Moves past blank lines. A line of tabs is not one: it may be a spreadsheet's empty row. */
  public void skipBlank() {
    String line = peek(0);
    while (line != null && Plain.text(line).isBlank() && !line.contains("\t\t\t\t")) {
      next();
      line = peek(0);
    }
  }

  /** The first text up to this line that did not decode, of what was read since the last call. */
  public @Nullable Undecoded takeUndecoded(int lastLine) {
    Undecoded first = undecoded;
    if (first == null || first.line() > lastLine) {
      return null;
    }
    undecoded = lastUndecoded != null && lastUndecoded.line() > lastLine ? lastUndecoded : null;
    return first;
  }

  @Nullable Undecoded lastUndecoded() {
    return lastUndecoded;
  }

  /** The length of the longest line so far that holds U+FFFD, from this decoder or an earlier. */
  int longestDamaged() {
    return longestDamaged;
  }

  /** The start of the line that {@link #peek} stopped at for its length, if it did. */
  @Nullable String overlong() {
    RawLines.Part last = ahead.isEmpty() ? null : ahead.get(ahead.size() - 1);
    return last == null || last.ended() ? null : last.text();
  }

  /**
   * Goes on in the charset that the format states, unless the caller named one. A name that Java
   * lacks states nothing, and neither does one such as UTF-16, in which it could not have been
   * read.
   */
  void state(String name) {
    if (!named) {
      if (stated.size() < MAX_CHARSET_NAMES) {
        stated.computeIfAbsent(name, TextLines::charset);
      }
      charset = stated.getOrDefault(name, UTF_8);
    }
  }

  private static Charset charset(String name) {
    try {
      Charset charset = Charset.forName(name);
      return new String(name.getBytes(UTF_8), charset).equals(name) ? charset : UTF_8;
    } catch (IllegalArgumentException unknown) {
      return UTF_8;
    }
  }

  /** For a reader that takes lines of any length, and gives what it cuts to {@link #take}. */
  RawLines.@Nullable Part nextPart() {
    return ahead.isEmpty() ? read() : ahead.remove(0);
  }

  /** Decodes a piece of this line, and notes it if that fails. */
  String take(String piece, int line) {
    String text = decoded(piece);
    if (Decoding.failed(text)) {
      lastUndecoded = new Undecoded(charset, line);
      undecoded = undecoded == null ? lastUndecoded : undecoded;
      text = Decoding.shown(text);
    }
    if (text.indexOf(Decoding.REPLACEMENT) >= 0) {
      longestDamaged = Math.max(longestDamaged, text.length());
    }
    return text;
  }

  private String decoded(String piece) {
    if (Decoding.isAscii(piece)) {
      return piece;
    }
    // Files that were joined together have a byte-order mark each.
    return (named ? piece : Decoding.text(piece.getBytes(ISO_8859_1), charset))
        .replace("\uFEFF", "");
  }

  private RawLines.@Nullable Part read() {
    while (skipping) {
      RawLines.Part rest = raw.next();
      skipping = rest != null && !rest.ended();
    }
    return raw.next();
  }
}

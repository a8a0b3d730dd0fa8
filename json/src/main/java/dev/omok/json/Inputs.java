package dev.omok.json;

import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.core.format.TextLines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Any input that Omok takes: board objects in JSON, or one of core's formats. Each item gives its
 * entry when asked, on any thread, so that callers can share the parsing among cores.
 */
public final class Inputs {
  /** How far to look for an object, past a title or bad first lines. */
  private static final int HEAD_LINES = 20;

  /** Looking on past longer lines would only fill memory. */
  private static final int LONGEST_TITLE = 8192;

  /** A brace before a name or nothing, where a Java array has a digit or another brace. */
  private static final Pattern OBJECT =
      Pattern.compile("[\\s\\[]*+\\{\\s*+(}|['\"]?[A-Za-z_$]\\w|['\"]?[A-Za-z]['\"]?\\s*+:)");

  /** After the start of SGF or .psq, a brace is in a comment or a name. */
  private static final Pattern RECORD = Pattern.compile("\\s*+(\\(\\s*+(;|$)|Piskvorky)");

  private Inputs() {}

  /** The boards and games of a stream. A JSON object may run over several lines. */
  public static Iterator<Supplier<Entry>> read(InputStream in, Hints hints) {
    return read(in, hints, false);
  }

  /** The same, but JSON must have one object a line, so that each line gets one answer. */
  public static Iterator<Supplier<Entry>> readLines(InputStream in, Hints hints) {
    return read(in, hints, true);
  }

  /** {@link #read} for a caller with one thread. */
  public static Iterator<Entry> entries(InputStream in, Hints hints) {
    return map(read(in, hints), Supplier::get);
  }

  /**
   * The one board that the bytes hold, as a grid or as JSON.
   *
   * @throws FormatException if they hold anything else, or more
   */
  public static Entry.Position position(byte[] bytes, Hints hints) {
    return Entries.cleanBoard(bytes)
        .map(board -> Entry.Position.of(board, hints, null, 1))
        .orElseGet(
            () ->
                Entries.only(entries(new ByteArrayInputStream(bytes), hints.withMaxTreeNodes(0)))
                    .asPosition());
  }

  private static Iterator<Supplier<Entry>> read(InputStream in, Hints hints, boolean oneALine) {
    TextLines lines = lines(in, hints);
    lines.skipBlank();
    int start = firstObject(lines);
    if (start < 0) {
      return map(Entries.of(lines, hints), entry -> () -> entry);
    }
    for (int i = 0; i < start && !oneALine && isTitle(lines.peek(0)); i++) {
      lines.next();
    }
    return new BoardObjects(lines, hints, oneALine);
  }

  /** A byte-order mark names the charset, if the caller has not. */
  private static TextLines lines(InputStream in, Hints hints) {
    if (hints.charset() != null) {
      return new TextLines(in, hints.charset());
    }
    try {
      BOMInputStream marked =
          BOMInputStream.builder()
              .setInputStream(in)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8,
                  ByteOrderMark.UTF_16LE,
                  ByteOrderMark.UTF_16BE,
                  ByteOrderMark.UTF_32LE,
                  ByteOrderMark.UTF_32BE)
              .get();
      return new TextLines(
          marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The index of the coming line where the first object starts, or -1 if this is not JSON. */
  private static int firstObject(TextLines lines) {
    int open = 0;
    String pending = "";
    for (int i = 0; i < HEAD_LINES; i++) {
      String line = lines.peek(i);
      if (line == null || RECORD.matcher(line).lookingAt()) {
        break;
      }
      open = pending.isEmpty() ? i : open;
      String text = pending + Plain.text(line).strip();
      if (OBJECT.matcher(text).lookingAt()) {
        return open;
      }
      if (line.length() > LONGEST_TITLE) {
        break;
      }
      // Brackets alone on their lines say nothing until what follows them.
      pending = text.equals("{") || text.equals("[") || text.equals("[{") ? text : "";
    }
    return pending.equals("{") ? open : -1;
  }

  /** In a file, a comment or fence above the JSON is not a bad line. */
  private static boolean isTitle(@Nullable String line) {
    return line != null
        && (line.isBlank()
            || line.startsWith("#")
            || line.startsWith("//")
            || line.startsWith("```"));
  }

  /** Each item, changed as it is asked for. */
  public static <A, B> Iterator<B> map(Iterator<A> items, Function<A, B> change) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return items.hasNext();
      }

      @Override
      public B next() {
        return change.apply(items.next());
      }
    };
  }
}

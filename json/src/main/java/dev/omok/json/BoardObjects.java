package dev.omok.json;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.core.format.TextLines;
import dev.omok.core.format.Undecoded;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a JSON input into its objects, so that each is parsed alone and a bad one spoils no other.
 */
final class BoardObjects implements Iterator<Supplier<Entry>> {
  /** A line that starts with a brace or a word is another object, or meant to be one. */
  private static final Pattern CONTINUATION = Pattern.compile("[^{A-Za-z]|$");

  private final TextLines lines;
  private final Hints hints;
  private final boolean oneALine;
  private @Nullable Supplier<Entry> next;

  BoardObjects(TextLines lines, Hints hints, boolean oneALine) {
    this.lines = lines;
    this.hints = hints;
    this.oneALine = oneALine;
  }

  @Override
  public boolean hasNext() {
    if (next == null) {
      try {
        next = cut();
      } catch (FormatException e) {
        next = () -> new Entry.Unreadable(e);
      }
    }
    return next != null;
  }

  @Override
  public Supplier<Entry> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Supplier<Entry> object = Objects.requireNonNull(next);
    next = null;
    return object;
  }

  private @Nullable Supplier<Entry> cut() {
    String line;
    do {
      line = lines.next();
      if (line == null) {
        return null;
      }
      line = Plain.text(line);
    } while (line.isBlank() || line.startsWith("```"));
    int first = lines.number();
    String text = oneALine ? line : withContinuation(line);
    Undecoded undecoded = lines.takeUndecoded(lines.number());
    return undecoded == null
        ? () -> BoardObject.read(text, first, hints)
        : () -> undecoded.explain(BoardObject.read(text, first, hints));
  }

  /** An object goes on while its brackets are open. */
  private String withContinuation(String firstLine) {
    String trimmed = firstLine.strip();
    if (trimmed.startsWith("{") && trimmed.endsWith("}") && trimmed.indexOf('{', 1) < 0) {
      return firstLine;
    }
    int first = lines.number();
    StringBuilder text = new StringBuilder(firstLine);
    for (int open = brackets(firstLine); open > 0; ) {
      String line = lines.peek(0);
      if (line == null || !CONTINUATION.matcher(line).lookingAt()) {
        break;
      }
      lines.next();
      if (text.length() + line.length() > TextLines.MAX_LINE_BYTES) {
        throw new FormatException(
            Code.OVER_LIMIT,
            "An object may be up to " + TextLines.MAX_LINE_BYTES + " bytes long.",
            first,
            1);
      }
      String plain = Plain.text(line);
      text.append('\n').append(plain);
      open += brackets(plain);
    }
    return text.toString();
  }

  /** How many more brackets a line opens than it closes, outside strings. */
  private static int brackets(String line) {
    int open = 0;
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      switch (line.charAt(i)) {
        case '\\' -> i++;
        case '"' -> quoted = !quoted;
        case '{', '[' -> open += quoted ? 0 : 1;
        case '}', ']' -> open -= quoted ? 0 : 1;
        default -> {}
      }
    }
    return open;
  }
}

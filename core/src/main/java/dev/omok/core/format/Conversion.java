package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** An input's entries in another format, as pieces of text that together make the new file. */
public final class Conversion implements Iterator<String> {
  private final Iterator<Entry> entries;
  private final Format format;
  private final @Nullable Integer pick;
  private boolean written;
  private boolean ended;

  /**
   * @param pick the one entry to convert, from 1, or null for all
   */
  public Conversion(Iterator<Entry> entries, Format format, @Nullable Integer pick) {
    if (pick != null && pick < 1) {
      throw new IllegalArgumentException("Games count from 1, so there is no game " + pick + ".");
    }
    this.entries = entries;
    this.format = format;
    this.pick = pick;
  }

  @Override
  public boolean hasNext() {
    return !ended && entries.hasNext();
  }

  /**
   * The text of the next board or game.
   *
   * @throws FormatException if it cannot be read or written; the next call goes on after it
   */
  @Override
  public String next() {
    Entry entry = entries.next();
    ended = pick != null || format == Format.SVG;
    for (int number = 1; pick != null && number < pick; number++) {
      if (!entries.hasNext()) {
        throw new FormatException(
            Code.NO_GAME,
            "There is no game " + pick + "; the last is game " + number + ", which starts here.",
            entry.line(),
            1);
      }
      entry = entries.next();
    }
    String text = format.write(entry);
    if (pick == null && format == Format.SVG && entries.hasNext()) {
      throw new FormatException(
          Code.SEVERAL,
          "A picture shows one game or board, and a second starts here. Pick one with the option \"game\".",
          entries.next().line(),
          1);
    }
    // A blank line parts games, except in .psq, where each has its header.
    String separator = written && format != Format.PSQ ? "\n" : "";
    written = true;
    return separator + text;
  }
}

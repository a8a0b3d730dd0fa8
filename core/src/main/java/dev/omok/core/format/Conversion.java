package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.FormatException.Code;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * An input's entries in another format, as pieces that together make the new file. Take each as
 * text with {@link #next()}, or send it to a stream with {@link #writeNext}, which suits any format
 * and any size of tree.
 */
public final class Conversion implements Iterator<String> {
  private final Format format;
  private final @Nullable Integer pick;
  private Iterator<Entry> entries;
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

  /** Goes on with another input's entries, as more of the same new file. */
  public void continueWith(Iterator<Entry> more) {
    entries = more;
    ended = false;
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
    String text = format.write(nextEntry());
    return separator() + text;
  }

  /**
   * Writes the next board or game, and gives it back.
   *
   * @param comments the charset of a library's comments; text is always UTF-8
   * @throws FormatException as {@link #next()} does, before anything is written
   */
  public Entry writeNext(Charset comments, OutputStream out) {
    Entry entry = nextEntry();

    // The separator waits for the first piece, since the entry may yet be refused.
    AtomicBoolean begun = new AtomicBoolean();
    format.write(
        entry,
        comments,
        piece -> {
          if (!begun.getAndSet(true)) {
            Format.send(separator().getBytes(UTF_8), out);
          }
          Format.send(piece, out);
        });
    return entry;
  }

  private Entry nextEntry() {
    Entry entry = entries.next();
    ended = pick != null || !format.holdsSeveral();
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
    if (entry instanceof Entry.Unreadable unreadable) {
      throw unreadable.error();
    }
    if (pick == null && !format.holdsSeveral() && entries.hasNext()) {
      throw new FormatException(
          Code.SEVERAL,
          (format == Format.SVG ? "A picture shows one game or board" : "A library holds one tree")
              + ", and a second starts here. Pick one with the option \"game\".",
          entries.next().line(),
          1);
    }
    return entry;
  }

  /** A blank line parts games, except in .psq, where each has its header. */
  private String separator() {
    String separator = written && format != Format.PSQ ? "\n" : "";
    written = true;
    return separator;
  }
}

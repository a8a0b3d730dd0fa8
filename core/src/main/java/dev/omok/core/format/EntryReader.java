package dev.omok.core.format;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one format. */
interface EntryReader {
  /**
   * The next board or game, or null after the last.
   *
   * @throws FormatException for one that is unreadable; the next call goes on after it
   */
  @Nullable Entry next();

  /** The reader of a format whose files hold one game. */
  static EntryReader once(Supplier<Entry> read) {
    Iterator<Supplier<Entry>> left = List.of(read).iterator();
    return () -> left.hasNext() ? left.next().get() : null;
  }
}

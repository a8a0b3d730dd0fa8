package dev.omok.core.format;

import org.jspecify.annotations.Nullable;

/** Reads one format. */
interface EntryReader {
  /**
   * The next board or game, or null after the last.
   *
   * @throws FormatException for one that is unreadable; the next call goes on after it
   */
  @Nullable Entry next();
}

package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Board;
import dev.omok.core.format.FormatException.Code;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The boards and games of an input, in order, in any supported format. They are read as they are
 * asked for, so an input may be of any length. There is always at least one entry: an input that
 * holds nothing gives an {@link Entry.Unreadable}.
 */
public final class Entries implements Iterator<Entry> {
  private final TextLines lines;
  private final Hints hints;
  private @Nullable EntryReader reader;
  private @Nullable Entry next;
  private boolean ended;

  private Entries(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  /** Reads a stream, and leaves it open. */
  public static Entries of(InputStream in, Hints hints) {
    return new Entries(new TextLines(in, hints.charset()), hints);
  }

  public static Entries of(TextLines lines, Hints hints) {
    return new Entries(lines, hints);
  }

  /** Every entry of a text that is already in memory. */
  public static List<Entry> all(String text, Hints hints) {
    List<Entry> all = new ArrayList<>();
    of(new ByteArrayInputStream(text.getBytes(UTF_8)), hints.withCharset(UTF_8))
        .forEachRemaining(all::add);
    return List.copyOf(all);
  }

  /**
   * The one board that the bytes hold. A clean grid is read eight bytes at a time.
   *
   * @throws FormatException if they hold anything else, or more
   */
  public static Board board(byte[] bytes) {
    Board clean = CleanGrid.read(bytes);
    return clean != null
        ? clean
        : only(of(new ByteArrayInputStream(bytes), Hints.NONE.withMaxTreeNodes(0)))
            .asPosition()
            .board();
  }

  /** The board of a clean grid: a square of 0, 1 and 2 with single spaces. Otherwise empty. */
  public static Optional<Board> cleanBoard(byte[] bytes) {
    return Optional.ofNullable(CleanGrid.read(bytes));
  }

  /**
   * The one game that the text holds, such as "h8 i9 j10".
   *
   * @throws FormatException if it holds anything else, or more
   */
  public static GameRecord game(String text, Hints hints) {
    return only(all(text, hints.withMaxTreeNodes(0)).iterator()).asGame();
  }

  /**
   * The entry of an input that should have just one.
   *
   * @throws FormatException the input's first error, or else that it has several entries
   */
  public static Entry only(Iterator<Entry> entries) {
    Entry first = null;
    Entry second = null;
    while (entries.hasNext()) {
      Entry entry = entries.next();
      if (entry instanceof Entry.Unreadable unreadable) {
        throw unreadable.error();
      }
      second = first != null && second == null ? entry : second;
      first = first == null ? entry : first;
    }
    if (second != null) {
      String kind = second instanceof Entry.Game ? "game" : "board";
      throw new FormatException(
          Code.SEVERAL,
          "A second " + kind + " starts here, where one is wanted.",
          second.line(),
          1);
    }
    return Objects.requireNonNull(first, "An input always has an entry");
  }

  @Override
  public boolean hasNext() {
    if (next == null && !ended) {
      Entry read = read();
      next = read == null ? null : explained(read);
      ended |= next == null;
    }
    return next != null;
  }

  @Override
  public Entry next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Entry entry = Objects.requireNonNull(next);
    next = null;
    return entry;
  }

  /** The entry with word of any text in it that did not decode. */
  private Entry explained(Entry entry) {
    // Grids are read some way ahead, and a game's names may come from a table far above it.
    int lastLine =
        entry instanceof Entry.Position drawn
            ? drawn.line() + drawn.board().rows() - 1
            : Integer.MAX_VALUE;
    Undecoded undecoded = lines.takeUndecoded(lastLine);
    if (undecoded == null
        && entry instanceof Entry.Game found
        && lines.lastUndecoded() != null
        && (found.game().names().text() + found.game().info().text()).indexOf(Decoding.REPLACEMENT)
            >= 0) {
      undecoded = lines.lastUndecoded();
    }
    if (entry instanceof Entry.Position drawn && mayLackRows(drawn.board())) {
      return new Entry.Unreadable(
          new FormatException(
              Code.WRONG_CHARSET,
              "This board may have lost a row whose stones did not decode. " + Undecoded.ADVICE,
              entry.line(),
              1));
    }
    return undecoded == null ? entry : undecoded.explain(entry);
  }

  /** A row of stones that did not decode looks like a title. */
  private boolean mayLackRows(Board board) {
    return board.rows() < board.cols() && lines.longestDamaged() >= board.cols();
  }

  private @Nullable Entry read() {
    try {
      if (reader != null) {
        return reader.next();
      }
      reader = Detection.readerFor(lines, hints);
      Entry first = reader.next();
      if (first == null) {
        throw new FormatException(
            Code.NO_BOARD,
            "No board or game was found. A board is rows of 0, 1 and 2, or of . X O;"
                + " a game is SGF, .psq, PlayOK text, RenLib, RIF, or moves such as h8 i9.",
            1,
            1);
      }
      return first;
    } catch (FormatException e) {
      // What lies past a limit may be endless.
      ended = reader == null || e.code() == Code.OVER_LIMIT;
      return new Entry.Unreadable(e);
    }
  }
}

package dev.omok.core.format;

import dev.omok.core.board.Board;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast way in for a square of 0, 1 and 2 with single spaces and equal line ends. It accepts or
 * declines, and never explains: whatever it declines goes to {@link GridReader}.
 *
 * <p>Eight bytes hold four cells, each in a 16-bit lane with its space. A row is read as such words
 * from its start, and its last cells as a word that ends with them, so that none runs past the
 * text.
 */
final class CleanGrid {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The bytes "0 0 0 0 ". Four cells differ from it only in their values. */
  private static final long ZEROS = 0x2030_2030_2030_2030L;

  /** The two bits of each lane that a cell's value may use. */
  private static final long VALUES = 0x0003_0003_0003_0003L;

  /** Every fourth bit: where black stones lie once four words are stacked, four bits apart. */
  private static final long BLACKS = 0x1111_1111_1111_1111L;

  /** Multiplying by this interleaves the four lanes in the top one, which puts cells in order. */
  private static final long INTERLEAVE = (1L << 48) | (1L << 33) | (1L << 18) | (1L << 3);

  /** A row of the largest board, a trailing space, CR and LF. */
  private static final int MAX_STRIDE = 2 * Board.MAX_SIZE + 2;

  private static final int GO_SIZE = 19;
  private static final int RENJU_SIZE = 15;

  private CleanGrid() {}

  static @Nullable Board read(byte[] text) {
    int stride = stride(text);
    int length = stride;
    while (length > 0 && stride - length < 3 && isLineEnd(text[length - 1])) {
      length--;
    }
    int size = (length + 1) / 2;
    boolean square = text.length <= size * stride && text.length >= (size - 1) * stride + length;
    if (size < GameRecord.MIN_SIZE || size > Board.MAX_SIZE || length % 2 == 0 || !square) {
      return null;
    }
    return rows(text.length == size * stride ? text : completed(text, size, stride), size, stride);
  }

  private static @Nullable Board rows(byte[] text, int size, int stride) {
    int endShift = Long.SIZE - Byte.SIZE * (stride - (2 * size - 1));
    long lineEnd = word(text, stride - Long.BYTES);
    long wrongEnds = 0;
    long[] rows = new long[size];
    long all = 0;
    for (int row = 0, at = 0; row < size; row++, at += stride) {
      rows[row] =
          size == GO_SIZE
              ? goRow(text, at)
              : size == RENJU_SIZE ? renjuRow(text, at) : row(text, at, size);
      all |= rows[row];
      wrongEnds |= word(text, at + stride - Long.BYTES) ^ lineEnd;
    }
    return all >= 0 && wrongEnds >>> endShift == 0 ? Board.ofBits(rows, size, size) : null;
  }

  /** A row's stones, or -1 if any byte is wrong. */
  private static long row(byte[] text, int at, int size) {
    int whole = (size - 1) / 4;
    long seen = 0;
    long low = 0;
    long high = 0;
    for (int i = 0; i <= whole; i++) {
      long cells = i < whole ? cells(text, at + Long.BYTES * i) : lastCells(text, at, size);
      seen |= cells;
      low |= i < 4 ? cells << (4 * i) : 0;
      high |= i < 4 ? 0 : cells << (4 * i - 16);
    }
    return stones(seen, low, high);
  }

  /**
   * The same, written out for the sizes that are played. Passing a constant to {@link #row} would
   * be as fast only in those JVMs whose compiler happens to inline it.
   */
  private static long goRow(byte[] text, int at) {
    long first = cells(text, at);
    long second = cells(text, at + 8);
    long third = cells(text, at + 16);
    long fourth = cells(text, at + 24);
    long last = lastCells(text, at, GO_SIZE);
    return stones(
        first | second | third | fourth | last, stacked(first, second, third, fourth), last);
  }

  private static long renjuRow(byte[] text, int at) {
    long first = cells(text, at);
    long second = cells(text, at + 8);
    long third = cells(text, at + 16);
    long last = lastCells(text, at, RENJU_SIZE);
    return stones(first | second | third | last, stacked(first, second, third, last), 0);
  }

  private static long cells(byte[] text, int at) {
    return word(text, at) ^ ZEROS;
  }

  /** The word is loaded so that it ends with the row's last cell, and then moved down. */
  private static long lastCells(byte[] text, int row, int size) {
    long last = word(text, row + 2 * size - 1 - Long.BYTES) ^ Long.rotateLeft(ZEROS, Byte.SIZE);
    return last >>> (Long.SIZE - Byte.SIZE - 16 * ((size - 1) % 4));
  }

  private static long stacked(long first, long second, long third, long fourth) {
    return first | (second << 4) | (third << 8) | (fourth << 12);
  }

  /**
   * From the first sixteen cells and the rest, stacked; -1 if a cell is wrong.
   *
   * @param seen every bit that any of the row's words has
   */
  private static long stones(long seen, long low, long high) {
    long black = inOrder(low) | (inOrder(high) << 16);
    long white = inOrder(low >>> 1) | (inOrder(high >>> 1) << 16);
    return ((seen & ~VALUES) | (black & white)) != 0 ? -1 : black | (white << Board.WHITE_SHIFT);
  }

  private static long inOrder(long stacked) {
    return ((stacked & BLACKS) * INTERLEAVE) >>> 48;
  }

  /** The first line's length with its line end, or 0 if it cannot be a row. */
  private static int stride(byte[] text) {
    int end = Math.min(text.length, MAX_STRIDE);
    int at = 0;
    while (at + Long.BYTES <= end && (cells(text, at) & ~VALUES) == 0) {
      at += Long.BYTES;
    }
    for (; at < end; at++) {
      if (text[at] == '\n') {
        return at + 1;
      }
    }
    return 0;
  }

  /** The text with what is missing of its last line end. */
  private static byte[] completed(byte[] text, int size, int stride) {
    byte[] whole = Arrays.copyOf(text, size * stride);
    int missing = whole.length - text.length;
    System.arraycopy(text, stride - missing, whole, text.length, missing);
    return whole;
  }

  private static boolean isLineEnd(byte b) {
    return b == ' ' || b == '\r' || b == '\n';
  }

  private static long word(byte[] text, int at) {
    return (long) WORDS.get(text, at);
  }
}

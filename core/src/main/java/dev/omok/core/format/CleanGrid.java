package dev.omok.core.format;

import dev.omok.core.board.Board;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The fast way in for a square of 0, 1 and 2 with single spaces and equal line ends. It accepts or
 * declines, and never explains: whatever it declines goes to {@link GridReader}.
 */
final class CleanGrid {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The bytes "0 0 0 0 ". A word of four cells differs from it only in the cells' values. */
  private static final long ZEROS = 0x2030_2030_2030_2030L;

  private static final long LOW_BITS = 0x0001_0001_0001_0001L;

  /** Multiplying by this brings the four low bits together at the top of the word. */
  private static final long GATHER = (1L << 60) | (1L << 45) | (1L << 30) | (1L << 15);

  private CleanGrid() {}

  static @Nullable Board read(byte[] text) {
    int stride = 0;
    while (stride < text.length && text[stride++] != '\n') {
      if (stride > 2 * Board.MAX_SIZE + 2) {
        return null;
      }
    }
    int length = stride;
    while (length > 0 && text[length - 1] <= ' ') {
      length--;
    }
    int size = (length + 1) / 2;
    int end = (size - 1) * stride + length;
    if (size < GameRecord.MIN_SIZE
        || size > Board.MAX_SIZE
        || length % 2 == 0
        || text.length < end
        || text.length > size * stride) {
      return null;
    }
    long[] rows = new long[size];
    long wrong = 0;
    for (int row = 0; row < size; row++) {
      int at = row * stride;
      long bits = 0;
      for (int col = 0; col < size; col += 4) {
        long cells =
            col + 4 < size
                ? (long) WORDS.get(text, at + 2 * col) ^ ZEROS
                : (((long) WORDS.get(text, at + length - 8) >>> 8) ^ (ZEROS << 8 >>> 8))
                    >>> (16 * (col + 4 - size));
        wrong |= (cells & ~(3 * LOW_BITS)) | (cells & (cells >>> 1));
        bits |= (((cells & LOW_BITS) * GATHER) >>> 60) << col;
        bits |= ((((cells >>> 1) & LOW_BITS) * GATHER) >>> 60) << (col + Board.WHITE_SHIFT);
      }
      for (int i = length; i < stride && at + i < text.length; i++) {
        wrong |= text[at + i] ^ text[i];
        wrong |= text[i] == ' ' || text[i] == '\r' || text[i] == '\n' ? 0 : 1;
      }
      rows[row] = bits;
    }
    return wrong == 0 ? Board.ofBits(rows, size, size) : null;
  }
}

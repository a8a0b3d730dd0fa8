package dev.omok.server.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.omok.server.picture.Canvas.Area;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Arrays;

/**
 * Writes a looping GIF89a in the {@link Palette}, each frame lying over those before it. Square's
 * gifencoder, the usual library without AWT, has no transparency, which is what keeps a move's
 * frame small.
 */
final class GifWriter {
  private static final int PIXEL_BITS = 8;
  private static final int RESET = 1 << PIXEL_BITS;
  private static final int END = RESET + 1;
  private static final int MAX_CODES = 1 << 12;
  private static final int MAX_BLOCK = 255;

  /** Half empty at its fullest, so that a search ends soon. */
  private static final int SLOT_BITS = 13;

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();

  /** LZW's dictionary: a code and the pixel after it, plus one, and the code for the two. */
  private final int[] runs = new int[1 << SLOT_BITS];

  private final int[] codes = new int[1 << SLOT_BITS];
  private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
  private int nextCode;
  private int bits;
  private int bitCount;

  GifWriter(int width, int height) {
    file.writeBytes("GIF89a".getBytes(US_ASCII));
    words(width, height);
    bytes(0xf7, 0, 0); // One table of 256 colours follows.
    for (int index = 0; index < Palette.SIZE; index++) {
      int color = Palette.color(index);
      bytes(color >> 16, color >> 8, color);
    }
    bytes(0x21, 0xff, 11);
    file.writeBytes("NETSCAPE2.0".getBytes(US_ASCII));
    bytes(3, 1, 0, 0, 0); // Loop for ever.
  }

  /**
   * @param pixels row by row, with {@link Palette#CLEAR} where the picture stays as it is
   */
  void frame(Area area, byte[] pixels, Duration delay) {
    bytes(0x21, 0xf9, 4, 0x05); // The frame stays, and has a transparent index.
    words((int) (delay.toMillis() / 10));
    bytes(Palette.CLEAR, 0, 0x2c);
    words(area.left(), area.top(), area.width(), area.height());
    bytes(0, PIXEL_BITS);
    byte[] data = compress(pixels);
    for (int start = 0; start < data.length; start += MAX_BLOCK) {
      int length = Math.min(MAX_BLOCK, data.length - start);
      file.write(length);
      file.write(data, start, length);
    }
    file.write(0);
  }

  byte[] finish() {
    file.write(0x3b);
    return file.toByteArray();
  }

  private byte[] compress(byte[] pixels) {
    packed.reset();
    bits = 0;
    bitCount = 0;
    nextCode = END + 1;
    reset();
    int code = pixels[0] & 0xff;
    for (int i = 1; i < pixels.length; i++) {
      int pixel = pixels[i] & 0xff;
      int run = ((code << PIXEL_BITS) | pixel) + 1;
      int slot = slotOf(run);
      if (runs[slot] == run) {
        code = codes[slot];
        continue;
      }
      put(code);
      code = pixel;
      if (nextCode == MAX_CODES) {
        reset();
      } else {
        runs[slot] = run;
        codes[slot] = nextCode++;
      }
    }
    put(code);
    // A reader makes an entry for the last code too, which may widen the one after it.
    nextCode = Math.min(nextCode + 1, MAX_CODES);
    put(END);
    if (bitCount > 0) {
      packed.write(bits);
    }
    return packed.toByteArray();
  }

  private int slotOf(int run) {
    int slot = (run * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
    while (runs[slot] != 0 && runs[slot] != run) {
      slot = (slot + 1) & (runs.length - 1);
    }
    return slot;
  }

  private void reset() {
    put(RESET);
    Arrays.fill(runs, 0);
    nextCode = END + 1;
  }

  /** A code is as wide as the highest that the dictionary has. */
  private void put(int code) {
    bits |= code << bitCount;
    bitCount += Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1);
    for (; bitCount >= Byte.SIZE; bitCount -= Byte.SIZE) {
      packed.write(bits);
      bits >>>= Byte.SIZE;
    }
  }

  private void bytes(int... values) {
    Arrays.stream(values).forEach(file::write);
  }

  private void words(int... values) {
    Arrays.stream(values).forEach(value -> bytes(value, value >> 8));
  }
}

package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * UTF-16, UTF-32 or a charset that the caller names, as a stream of UTF-8, so that lines can be
 * split as bytes.
 */
final class WideText extends InputStream {
  private static final int MARK_BYTES = 4;

  /** Enough to see past a title in another script. Only bytes that have arrived are looked at. */
  private static final int HEAD_BYTES = 128;

  private final Reader text;
  private final char[] chars = new char[4096];
  private ByteArrayInputStream encoded = new ByteArrayInputStream(new byte[0]);

  WideText(InputStream in, Charset charset) {
    text = new InputStreamReader(in, charset);
  }

  /** The stream itself, unless its first bytes show a wide encoding. */
  static InputStream narrowed(PeekStream in) throws IOException {
    byte[] head = new byte[HEAD_BYTES];
    int length = in.readNBytes(head, 0, MARK_BYTES);
    length += in.readNBytes(head, length, Math.min(in.available(), HEAD_BYTES - length));
    in.unread(head, 0, length);
    Charset wide = wideCharset(head, length);
    return wide == null ? in : new WideText(in, wide);
  }

  /** By the byte-order mark, or else by the zero bytes that go with ASCII characters. */
  private static @Nullable Charset wideCharset(byte[] head, int length) {
    int mark = ByteBuffer.wrap(head).getInt();
    if (length >= MARK_BYTES && (mark == 0xFFFE0000 || mark == 0x0000FEFF)) {
      return Charset.forName("UTF-32");
    }
    if (mark >>> 16 == 0xFFFE || mark >>> 16 == 0xFEFF) {
      return mark >>> 16 == 0xFFFE ? UTF_16LE : UTF_16BE;
    }
    int[] zeros = new int[2];
    for (int i = 0; i < length; i++) {
      zeros[i % 2] += head[i] == 0 ? 1 : 0;
    }
    // A quarter of the characters are ASCII, and few have their zero on the other side.
    int most = Math.max(zeros[0], zeros[1]);
    if (most < 2 || 8 * most < length || 4 * Math.min(zeros[0], zeros[1]) > most) {
      return null;
    }
    return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
  }

  @Override
  public int read() throws IOException {
    return refill() ? encoded.read() : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return refill() ? encoded.read(into, offset, length) : -1;
  }

  private boolean refill() throws IOException {
    if (encoded.available() > 0) {
      return true;
    }
    int count = text.read(chars, 0, chars.length - 1);
    if (count < 0) {
      return false;
    }
    if (Character.isHighSurrogate(chars[count - 1])) {
      count += Math.max(0, text.read(chars, count, 1));
    }
    encoded = new ByteArrayInputStream(new String(chars, 0, count).getBytes(UTF_8));
    return true;
  }
}

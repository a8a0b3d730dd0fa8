package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** UTF-16 or UTF-32 text as a stream of UTF-8, so that lines can be split as bytes. */
final class WideText extends InputStream {
  private static final int HEAD_BYTES = 4;

  private final Reader text;
  private final char[] chars = new char[4096];
  private ByteArrayInputStream encoded = new ByteArrayInputStream(new byte[0]);

  private WideText(InputStream in, Charset charset) {
    text = new InputStreamReader(in, charset);
  }

  /** The stream itself, unless its first bytes show a wide encoding. */
  static InputStream narrowed(InputStream in) {
    try {
      byte[] head = in.readNBytes(HEAD_BYTES);
      PushbackInputStream whole = new PushbackInputStream(in, HEAD_BYTES);
      whole.unread(head);
      Charset wide = wideCharset(head);
      return wide == null ? whole : new WideText(whole, wide);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** By the byte-order mark, or else by the zero bytes that go with ASCII characters. */
  private static @Nullable Charset wideCharset(byte[] head) {
    if (head.length < 2) {
      return null;
    }
    byte[] four = Arrays.copyOf(head, HEAD_BYTES);
    int first = ByteBuffer.wrap(four).getInt();
    if (head.length == HEAD_BYTES && (first == 0xFFFE0000 || first == 0x0000FEFF)) {
      return Charset.forName("UTF-32");
    }
    if (first >>> 16 == 0xFFFE || first >>> 16 == 0xFEFF) {
      return first >>> 16 == 0xFFFE ? UTF_16LE : UTF_16BE;
    }
    if (four[1] == 0 && four[3] == 0 && four[0] != 0) {
      return UTF_16LE;
    }
    return four[0] == 0 && four[2] == 0 && four[1] != 0 ? UTF_16BE : null;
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

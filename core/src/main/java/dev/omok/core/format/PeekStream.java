package dev.omok.core.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** A stream whose first bytes can be looked at and put back, without waiting for any more. */
final class PeekStream extends PushbackInputStream {
  /** The longest look ahead: a whole .pos file, and the byte that would show it to be none. */
  static final int MAX_PEEK = 257;

  PeekStream(InputStream in) {
    super(in, MAX_PEEK);
  }

  /** A pipe's writer may be waiting for an answer to the bytes that were put back. */
  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return super.read(into, offset, pos < buf.length ? Math.min(length, available()) : length);
  }
}

package dev.omok.core.format;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The JDK's decoder, set to show where it failed. A file may well hold U+FFFD itself. */
final class Decoding {
  /** Half of a surrogate pair, which no decoder gives alone. */
  private static final String FAILED = "\uD800";

  private static final Pattern FAILURE = Pattern.compile("\\p{Cs}");

  static final char REPLACEMENT = '\uFFFD';

  private Decoding() {}

  static CharsetDecoder decoder(Charset charset) {
    return charset
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .replaceWith(FAILED);
  }

  static String text(byte[] bytes, Charset charset) {
    try {
      return decoder(charset).decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new AssertionError("The decoder replaces what it cannot read", e);
    }
  }

  /** The text with each byte that is no character spelt out, such as %F6, so that none is lost. */
  static String escaped(byte[] bytes, Charset charset) {
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate("%00".length() * bytes.length);
    while (decoder.decode(in, out, true).isError()) {
      out.put("%" + HexFormat.of().withUpperCase().toHexDigits(in.get()));
    }
    return out.flip().toString();
  }

  static boolean failed(String decoded) {
    return decoded.contains(FAILED) && FAILURE.matcher(decoded).find();
  }

  /** The text with U+FFFD for each failure. */
  static String shown(String decoded) {
    return decoded.contains(FAILED)
        ? FAILURE.matcher(decoded).replaceAll(String.valueOf(REPLACEMENT))
        : decoded;
  }

  static boolean isAscii(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }
}

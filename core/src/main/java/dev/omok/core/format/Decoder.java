package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one call that turns bytes into text. A charset that the caller names goes straight to the
 * JDK. Without one, the bytes are read as UTF-8 if they are valid UTF-8, or else in the charset
 * that an SGF tree declares if they fit it, or else in the likeliest legacy charset.
 *
 * <p>That guessing is frozen. It stays because it is released, and because ICU and
 * juniversalchardet both misread short Korean files that it reads. For any other charset, the
 * caller names it.
 *
 * <p>Lines are decoded before they are parsed, because the second byte of a GBK or Shift-JIS
 * character may look like a bracket or a backslash.
 */
final class Decoder {
  private static final Pattern DECLARATION =
      Pattern.compile("CA\\[\\s*(\\p{Alnum}[\\w.:-]{0,30})\\s*]");

  /** Many legacy characters are by chance also the UTF-8 of one below this, but few above. */
  private static final char FIRST_THREE_BYTE_CHARACTER = 0x800;

  /**
   * The JDK searches its providers anew for each name that it lacks, so few names are asked of it.
   */
  private static final int MAX_NAMES = 64;

  private final Map<String, Optional<Charset>> named = new HashMap<>();
  private final @Nullable Charset given;
  private boolean sawTree;
  private @Nullable Charset declared;
  private @Nullable Charset guessed;

  Decoder(@Nullable Charset given) {
    this.given = given;
  }

  /** The text in {@code from..to}. The bytes on to {@code limit} help to guess a charset. */
  String decode(byte[] bytes, int from, int to, int limit) {
    if (given != null) {
      return new String(bytes, from, to - from, given).replace("\uFEFF", "");
    }
    String raw = new String(bytes, from, to - from, ISO_8859_1);
    sawTree = sawTree || raw.indexOf('(') >= 0;
    if (sawTree && raw.contains("CA[")) {
      declared = declaredIn(raw);
    }
    if (isAscii(bytes, from, to)) {
      return raw;
    }
    String unicode = strictly(UTF_8, bytes, from, to);
    String asDeclared = declared == null ? null : strictly(declared, bytes, from, to);
    if (unicode != null
        && (asDeclared == null || unicode.chars().anyMatch(c -> c >= FIRST_THREE_BYTE_CHARACTER))) {
      // Files that were joined together have a byte-order mark each.
      return unicode.replace("\uFEFF", "");
    }
    if (asDeclared != null) {
      return asDeclared;
    }
    if (guessed == null) {
      Charset later = declaredIn(new String(bytes, to, limit - to, ISO_8859_1));
      boolean fits = later != null && strictly(later, bytes, from, to) != null;
      guessed = later != null && fits ? later : LegacyCharsets.likeliest(bytes, from, limit);
    }
    return new String(bytes, from, to - from, guessed);
  }

  private @Nullable Charset declaredIn(String text) {
    Matcher name = DECLARATION.matcher(text);
    if (!name.find()) {
      return null;
    }
    if (named.size() < MAX_NAMES) {
      named.computeIfAbsent(name.group(1), key -> Optional.ofNullable(LegacyCharsets.named(key)));
    }
    return named.getOrDefault(name.group(1), Optional.empty()).orElse(null);
  }

  private static boolean isAscii(byte[] bytes, int from, int to) {
    int all = 0;
    for (int i = from; i < to; i++) {
      all |= bytes[i];
    }
    return all >= 0;
  }

  private static @Nullable String strictly(Charset charset, byte[] bytes, int from, int to) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes, from, to - from)).toString();
    } catch (CharacterCodingException e) {
      return null;
    }
  }
}

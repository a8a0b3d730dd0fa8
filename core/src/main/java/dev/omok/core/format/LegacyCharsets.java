package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The charsets that Windows used before UTF-8 in Korea, China, Japan and the West. */
final class LegacyCharsets {
  private static final Charset KOREAN = orWestern("x-windows-949");
  private static final Charset CHINESE = orWestern("GBK");
  private static final Charset JAPANESE = orWestern("windows-31j");
  private static final Charset WESTERN = orWestern("windows-1252");

  private static final int SAMPLE_BYTES = 8192;

  /**
   * Korean and Chinese share their byte ranges, so either reads as the other without an error. What
   * tells them apart is that real Korean keeps to a few syllables: those of names and everyday
   * words.
   */
  private static final String COMMON_IN_KOREAN =
      "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길"
          + "연위표명기반왕금옥육인맹제모탁국어은편용영수희준호철재동경미숙순자혜승상태종훈환규광병세예아빈린윤형창근일덕복식혁"
          + "다는의에을를가로사대리시나해부보적과만라들게그니것있없습요내무비계화개분학회실간중생관목판흑돌승패결번째입력출제문둑수";

  private static final String BOARD_SYMBOLS = "●○　０１２．＋";

  // What one character says for a charset. Only the order of these matters much.
  private static final int CERTAIN = 6;
  private static final int LIKELY = 4;
  private static final int POSSIBLE = 3;
  private static final int BROKEN = -6;

  private LegacyCharsets() {}

  /**
   * The charset to use for a declared name, which is its Windows superset. Null if the name says
   * nothing: unknown, a form of Unicode, or the Latin-1 that programs write without looking.
   */
  static @Nullable Charset named(String name) {
    return switch (name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "")) {
      case "euckr", "cp949", "ms949", "uhc", "ksc56011987" -> KOREAN;
      case "gb2312", "gbk", "cp936" -> CHINESE;
      case "shiftjis", "sjis", "cp932", "ms932" -> JAPANESE;
      case "iso88591", "latin1", "windows1252", "cp1252", "ascii", "usascii" -> null;
      default ->
          Charset.isSupported(name) && !Charset.forName(name).name().contains("UTF")
              ? Charset.forName(name)
              : null;
    };
  }

  /** The charset in which the bytes make the most everyday text. Korean wins a tie. */
  static Charset likeliest(byte[] bytes, int from, int to) {
    int first = from;
    while (first < to && bytes[first] >= 0) {
      first++;
    }
    Charset best = WESTERN;
    int bestScore = 0;
    for (Charset charset : List.of(KOREAN, CHINESE, JAPANESE)) {
      String sample = new String(bytes, first, Math.min(to - first, SAMPLE_BYTES), charset);
      int score = sample.chars().filter(c -> c > 0x7F).map(c -> weight((char) c, charset)).sum();
      if (score > bestScore) {
        best = charset;
        bestScore = score;
      }
    }
    return best;
  }

  private static int weight(char c, Charset charset) {
    boolean kana = c >= 'ぁ' && c <= 'ヺ';
    if (kana || COMMON_IN_KOREAN.indexOf(c) >= 0 || BOARD_SYMBOLS.indexOf(c) >= 0) {
      return CERTAIN;
    }
    byte[] code = String.valueOf(c).getBytes(charset);
    if (code.length < 2) {
      return c == '\uFFFD' ? BROKEN : 0;
    }
    // Each national standard puts its everyday characters in one block.
    int lead = code[0] & 0xFF;
    boolean standardTrail = (code[1] & 0xFF) >= 0xA1;
    if (charset.equals(KOREAN)) {
      return lead >= 0xB0 && lead <= 0xC8 && standardTrail ? POSSIBLE : 0;
    }
    if (charset.equals(CHINESE)) {
      return lead >= 0xB0 && lead <= 0xD7 && standardTrail ? LIKELY : 0;
    }
    return lead >= 0x88 && lead <= 0x98 ? LIKELY : 0;
  }

  /** A runtime that was cut down with jlink may lack the Asian charsets. */
  private static Charset orWestern(String name) {
    return Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1;
  }
}

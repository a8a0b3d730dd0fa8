package dev.omok.server.player;

import com.ibm.icu.text.FilteredNormalizer2;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import dev.omok.core.game.Chat;
import dev.omok.server.platform.refusal.Refused;
import java.util.regex.Pattern;

/** What a guest and an account may be called, after Unicode's security mechanisms (UTS 39). */
public final class PlayerNames {
  static final int MAX_NAME_LENGTH = 30;

  /** No script stacks more than three marks on a letter. */
  private static final Pattern USERNAME =
      Pattern.compile("(?!.*\\p{M}{4})[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_-]{1,19}");

  /**
   * Unicode leaves out what NFKC would change, but people type these: Hangul's single letters, as
   * in ㅋㅋㅋ, and the vowel AM of Thai and Lao.
   */
  private static final UnicodeSet LETTERS =
      new UnicodeSet(SpoofChecker.RECOMMENDED).add('ㄱ', 'ㅣ').addAll("\u0E33\u0EB3-").freeze();

  private static final SpoofChecker IDENTIFIERS =
      new SpoofChecker.Builder()
          .setChecks(
              SpoofChecker.INVISIBLE | SpoofChecker.HIDDEN_OVERLAY | SpoofChecker.MIXED_NUMBERS)
          .setAllowedChars(LETTERS)
          .setRestrictionLevel(SpoofChecker.RestrictionLevel.MODERATELY_RESTRICTIVE)
          .build();

  /** East Asian keyboards type Latin letters at full width, and kana at half. */
  private static final Normalizer2 USUAL_WIDTH =
      new FilteredNormalizer2(
          Normalizer2.getNFKCInstance(), new UnicodeSet(0xFF01, 0xFF9F).freeze());

  private static final Pattern BLANK = Pattern.compile("[\\p{Cf}\\x{0}\\x{2800}]");

  private PlayerNames() {}

  public static String guestName(String typed) {
    return Chat.oneLine(typed, MAX_NAME_LENGTH)
        .orElseThrow(
            () ->
                Refused.invalid("bad-name", "A name has 1 to " + MAX_NAME_LENGTH + " characters."));
  }

  public static String username(String typed) {
    String name = Normalizer2.getNFCInstance().normalize(USUAL_WIDTH.normalize(typed)).strip();
    if (!USERNAME.matcher(name).matches() || IDENTIFIERS.failsChecks(name)) {
      throw Refused.invalid(
          "bad-username",
          "A username has 2 to 20 letters, digits, _ or -, and starts with a letter or a digit. Its"
              + " letters are of one living script, to which Latin ones may be added unless it is"
              + " Greek or Cyrillic.");
    }
    if (foldedSkeleton(name).equals(foldedSkeleton("Anonymous"))) {
      throw Refused.conflict(
          "username-taken", "This name stands for erased players. Choose another.");
    }
    return name;
  }

  /** Two names with the same key are the same name, written in another case or form. */
  public static String key(String name) {
    String folded = Normalizer2.getNFKCCasefoldInstance().normalize(name);
    // Turkish pairs I with ı and İ with i.
    return BLANK.matcher(folded).replaceAll("").replace("i\u0307", "i").replace('ı', 'i').strip();
  }

  /** What a name looks like as it is written: Ian has the skeleton of lan. */
  static String skeleton(String name) {
    return key(IDENTIFIERS.getSkeleton(name));
  }

  /** What a name looks like in small letters: Ian has that of ian. */
  static String foldedSkeleton(String name) {
    return skeleton(key(name));
  }
}

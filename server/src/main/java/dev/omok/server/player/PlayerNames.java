package dev.omok.server.player;

import dev.omok.core.game.Chat;
import dev.omok.server.http.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a guest and an account may be called. */
public final class PlayerNames {
  static final int MAX_NAME_LENGTH = 30;

  /** The lookahead keeps out Hangul's fillers, which count as letters and show nothing. */
  private static final Pattern USERNAME =
      Pattern.compile("(?!.*[\\x{115F}\\x{1160}])[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}_-]{1,19}");

  /** A Latin name with one Cyrillic or Greek letter in it looks just like someone else's. */
  private static final Pattern LOOK_ALIKE =
      Pattern.compile("(?=.*\\p{IsLatin})(?=.*[\\p{IsCyrillic}\\p{IsGreek}]).*");

  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cf}\\p{Mn}\\x{115F}\\x{1160}\\x{2800}]");

  private PlayerNames() {}

  public static String guestName(String typed) {
    return Chat.oneLine(typed, MAX_NAME_LENGTH)
        .orElseThrow(
            () ->
                new Problem(
                    400, "bad-name", "A name has 1 to " + MAX_NAME_LENGTH + " characters."));
  }

  public static String username(String typed) {
    String name = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
    if (!USERNAME.matcher(name).matches() || LOOK_ALIKE.matcher(name).matches()) {
      throw new Problem(
          400,
          "bad-username",
          "A username has 2 to 20 letters, digits, _ or -, starts with a letter or a digit, and"
              + " does not mix Latin letters with Greek or Cyrillic ones.");
    }
    return name;
  }

  /** Two names with the same key pass for each other. */
  public static String key(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    // By way of the capitals, ß meets ss and both forms of sigma meet.
    String folded = plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    return UNSEEN
        .matcher(Normalizer.normalize(folded, Normalizer.Form.NFKC))
        .replaceAll("")
        .replace("\0", "")
        .strip();
  }
}

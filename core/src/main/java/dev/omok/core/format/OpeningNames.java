package dev.omok.core.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which records say that their first stones were not placed freely. */
final class OpeningNames {
  /** Renju's opening rules, as a pattern. Each governs five stones. */
  static final String OF_RENJU =
      "(?<![a-z])rif(?![a-z])|soos?+[yoõ]rv|taraguchi|yamaguchi|tarannikov|sakata|jonsson";

  private static final Pattern FIVE_STONES = Pattern.compile("swap[ -]?+2|^classic$|" + OF_RENJU);
  private static final Pattern THREE_STONES =
      Pattern.compile("(?<![a-z])(?:(?:long)?+pro|swap)(?![a-z\\d])");
  private static final Pattern SET = Pattern.compile("set to move (\\d{1,4})$");

  private OpeningNames() {}

  /** The name for so many moves that a match's manager made for the programs; null for none. */
  static @Nullable String set(int moves) {
    return moves == 0 ? null : "Set to move " + moves;
  }

  /**
   * All that a record says of its opening.
   *
   * @param stated the record's own words on it, such as the shape's name; empty if it has none
   * @param implied text that may name the opening's rule, such as the name of the game's rule
   */
  static String of(String stated, @Nullable String implied) {
    if (implied == null || stones(implied) == 0 || stones(stated) > 0) {
      return stated;
    }
    return stated.isBlank() ? implied : stated + ", " + implied;
  }

  static boolean isSet(String opening) {
    return SET.matcher(plain(opening)).find();
  }

  static int stones(String opening) {
    String name = plain(opening);
    Matcher set = SET.matcher(name);
    if (set.find()) {
      return Integer.parseInt(set.group(1));
    }
    return FIVE_STONES.matcher(name).find() ? 5 : THREE_STONES.matcher(name).find() ? 3 : 0;
  }

  private static String plain(String opening) {
    return Plain.text(opening).strip().toLowerCase(Locale.ROOT);
  }
}

package dev.omok.core.format;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which records say that their first stones were not placed freely. */
final class OpeningNames {
  /** Renju's opening rules, as a pattern. Each governs five stones. */
  static final String OF_RENJU =
      "(?<![a-z])rif(?![a-z])|soos?+[yoõ]rv|taraguchi|yamaguchi|tarannikov|sakata|jonsson";

  private static final Pattern SET_NAME = Pattern.compile("set(?= to move \\d{1,4}$)");
  private static final Pattern FIVE_STONES =
      Pattern.compile("swap[ -]?+2|^classic$|(?:" + OF_RENJU + ")(?:-\\d{1,2}+)?+");
  private static final Pattern THREE_STONES =
      Pattern.compile("(?<![a-z])(?:(?:long-?+)?+pro|swap)(?![a-z\\d])");

  /** Follows a name that does not itself say how long the opening was. */
  private static final String TO_MOVE = " to move ";

  private static final Pattern LENGTH = Pattern.compile(TO_MOVE + "(\\d{1,4})$");

  private OpeningNames() {}

  /** The name for so many moves that a match's manager made for the programs; null for none. */
  static @Nullable String set(int moves) {
    return moves == 0 ? null : "Set" + TO_MOVE + moves;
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

  /** The same opening, which is known to have ended after so many stones. */
  static String endedAt(String opening, int stones) {
    return stones(opening) == stones
        ? opening
        : LENGTH.matcher(opening).replaceFirst("") + TO_MOVE + stones;
  }

  /**
   * The rule's name and the length alone, as one ASCII word such as "swap2-to-move-3", for formats
   * that have no place for free text; empty if no stone was governed.
   */
  static String word(@Nullable String opening) {
    String name = plain(Objects.requireNonNullElse(opening, ""));
    String length = find(LENGTH, name).orElse("");
    return Stream.of(SET_NAME, FIVE_STONES, THREE_STONES)
        .flatMap(rule -> find(rule, name).stream())
        .findFirst()
        .map(rule -> (rule + length).replace(' ', '-').replace('õ', 'y'))
        .orElse("");
  }

  /** The name that a {@link #word} stands for; null for any other text. */
  static @Nullable String ofWord(String word) {
    String name = plain(word).replace(TO_MOVE.replace(' ', '-'), TO_MOVE);
    return stones(name) == 0 ? null : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  static boolean isSet(String opening) {
    return SET_NAME.matcher(plain(opening)).find();
  }

  static int stones(String opening) {
    String name = plain(opening);
    int most = FIVE_STONES.matcher(name).find() ? 5 : THREE_STONES.matcher(name).find() ? 3 : 0;
    Matcher length = LENGTH.matcher(name);
    return length.find() && (most > 0 || isSet(name)) ? Integer.parseInt(length.group(1)) : most;
  }

  private static Optional<String> find(Pattern pattern, String name) {
    return pattern.matcher(name).results().findFirst().map(MatchResult::group);
  }

  private static String plain(String opening) {
    return Plain.text(opening).strip().toLowerCase(Locale.ROOT);
  }
}

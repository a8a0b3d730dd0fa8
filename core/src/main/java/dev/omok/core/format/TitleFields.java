package dev.omok.core.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the settings in a title such as "Kim vs Lee, Rule: renju". Only a whole field counts, so a
 * note that merely mentions a rule or a size sets nothing.
 */
final class TitleFields {
  /** A longer line is no title. */
  private static final int MAX_LENGTH = 300;

  private static final String KEY_AHEAD = "(?=[a-zA-Z]++\\s*+=)";

  /** A comment's mark, or a label such as "Game 1:" before settings with an equals sign. */
  private static final Pattern LABEL =
      Pattern.compile("^(?:[^=]*?[:\\d]\\s++" + KEY_AHEAD + "|[\\s#]*+)");

  private static final Pattern STARTS_WITH_KEY = Pattern.compile(KEY_AHEAD);
  private static final Pattern BEFORE_KEY = Pattern.compile("\\s++" + KEY_AHEAD);
  private static final Pattern SETTING =
      Pattern.compile("(?i)(?:board )?+(rule|size|opening)(?:s| rule)?+\\s*+([=:])\\s*+(.++)");
  private static final Pattern ONE_OR_TWO_WORDS = Pattern.compile("[\\w-]++(?: [\\w-]++)?+");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?i) (?!(?:caro|style)\\b)");
  private static final Pattern IN_BRACKETS = Pattern.compile("\\([^()]*+\\)");
  private static final Pattern SIZE = Pattern.compile("\\d++(?: ?+[x×] ?+\\d++)?+");

  private TitleFields() {}

  /** {@link MoveTextHeader#NONE} if the line sets nothing, or holds moves that would be lost. */
  static MoveTextHeader header(String line, int number) {
    if (line.length() > MAX_LENGTH || (line.indexOf('=') < 0 && line.indexOf(':') < 0)) {
      return MoveTextHeader.NONE;
    }
    String rule = "";
    String size = "";
    boolean sizeIsSure = false;
    String opening = "";
    for (String field : fields(line).toList()) {
      Matcher setting = SETTING.matcher(field);
      if (setting.matches()) {
        String value = setting.group(3);
        boolean assigned = setting.group(2).equals("=");
        String word = assigned ? firstWord(value) : value;
        switch (setting.group(1).toLowerCase(Locale.ROOT)) {
          case "rule" -> rule = assigned || isRule(word) ? word : rule;
          case "size" -> {
            size = SIZE.matcher(word).matches() ? word : size;
            sizeIsSure = assigned;
          }
          default -> opening = value;
        }
      }
    }
    // "Size: 8" may count a tournament's players, unless it stands beside a rule.
    boolean sized = !size.isEmpty() && (sizeIsSure || !rule.isEmpty());
    if (holdsMoves(line, opening, !rule.isEmpty())) {
      return MoveTextHeader.NONE;
    }
    return new MoveTextHeader(
        rule,
        sized ? new Token(size.replace(" ", ""), number, line.lastIndexOf(size) + 1) : null,
        opening.isEmpty() ? null : MoveTextHeader.openingNamed(opening));
  }

  private static Stream<String> fields(String line) {
    return Stream.of(line.replace('"', ' ').split("[,;|]", -1))
        .map(field -> LABEL.matcher(field).replaceFirst("").strip())
        .flatMap(
            field ->
                STARTS_WITH_KEY.matcher(field).lookingAt()
                    ? BEFORE_KEY.splitAsStream(field)
                    : Stream.of(field));
  }

  private static String firstWord(String text) {
    return BETWEEN_WORDS.split(text, 2)[0];
  }

  private static boolean isRule(String name) {
    return ONE_OR_TWO_WORDS.matcher(name).matches() && RuleNames.find(name) != null;
  }

  /** "Opening: h8" begins a game. Beside a rule, a point or any moves in brackets are a name. */
  private static boolean holdsMoves(String line, String opening, boolean hasRule) {
    return hasRule
        ? moves(IN_BRACKETS.matcher(line).replaceAll("")) > 1
        : moves(line) > 1 || moves(firstWord(opening)) > 0;
  }

  private static long moves(String text) {
    return MoveWords.split(text, 0).stream().filter(MoveWords.Word::isMove).count();
  }
}

package dev.omok.core.format;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What lines such as "rule=renju size=15" have said about the move text below them.
 *
 * @param rule empty if none has named one
 */
record MoveTextHeader(String rule, @Nullable Token size, @Nullable String opening) {
  static final MoveTextHeader NONE = new MoveTextHeader("", null, null);

  /** A bare "Omok 19x19" is no header: as a title, it names the game and not the Korean rule. */
  private static final Pattern LINE =
      Pattern.compile("(?i)[\\s#\"]*+(?:[a-z]++\\s*+[=:]\\s*+[\\w×-]++[\\s,;\"]*+){1,4}+");

  private static final Pattern SETTING =
      Pattern.compile("(?i)(?<![a-z])(?:(rule)|size)s?\\s*+[=:]\\s*+([\\w×-]++)");

  private static final Pattern OPENING =
      Pattern.compile("(?i)(?<![a-z])opening\\s*+[=:]\\s*+([\\w-]++)");

  static String of(GameRecord game) {
    String opening = OpeningNames.word(game.info().opening());
    String line = "rule=" + game.rule().id() + " size=" + game.size();
    return line + (opening.isEmpty() ? "" : " opening=" + opening) + "\n";
  }

  /** Whether a line is nothing but settings, which marks a file as move text. */
  static boolean isBare(String line) {
    return LINE.matcher(line).matches()
        && SETTING.matcher(line).find()
        && !MoveWords.looksLikeMoves(line);
  }

  /** The same, or a line with a setting among free text such as the players' names. */
  static boolean isHeader(String line) {
    return !read(line, 0).equals(NONE);
  }

  static MoveTextHeader read(String line, int number) {
    return isBare(line) ? readBare(line, number) : TitleFields.header(line, number);
  }

  private static MoveTextHeader readBare(String line, int number) {
    String rule = "";
    Token size = null;
    for (Matcher setting = SETTING.matcher(line); setting.find(); ) {
      if (setting.group(1) != null) {
        rule = setting.group(2);
      } else {
        size = new Token(setting.group(2), number, setting.start(2) + 1);
      }
    }
    Matcher word = OPENING.matcher(line);
    return new MoveTextHeader(rule, size, word.find() ? openingNamed(word.group(1)) : null);
  }

  /** A name that is no opening rule's may be a shape's, and is kept as it is. */
  static String openingNamed(String name) {
    return Objects.requireNonNullElse(OpeningNames.ofWord(name), name);
  }

  boolean namesOnlyAnOpening() {
    return rule.isEmpty() && size == null && opening != null;
  }

  MoveTextHeader withoutOpening() {
    return new MoveTextHeader(rule, size, null);
  }

  /** These settings, but for those that a later line changes. */
  MoveTextHeader then(MoveTextHeader later) {
    return new MoveTextHeader(
        later.rule.isEmpty() ? rule : later.rule,
        later.size == null ? size : later.size,
        later.opening == null ? opening : later.opening);
  }

  /** Whether this one line gives the rule and the size, and so stands for a game of its own. */
  boolean isWhole() {
    return !rule.isEmpty() && size != null;
  }
}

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

  /** The name is free text. If a sign ends it, its last word is the next setting's key. */
  private static final Pattern OPENING =
      Pattern.compile("(?i)(?<![a-z])opening\\s*+[=:]([^,;=:]{1,100}+)([=:])?+");

  private static final Pattern FIRST_KEY = Pattern.compile("(?i)[\\s#\"]*+[a-z]++\\s*+[=:]");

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

  /** The same, or a line that has an unmistakable setting beside free text such as a name. */
  static boolean isHeader(String line) {
    return isBare(line)
        || (FIRST_KEY.matcher(line).lookingAt()
            && read(line, 0).isUnmistakable()
            && MoveWords.split(line, 0).stream().filter(MoveWords.Word::isMove).count() < 2);
  }

  static MoveTextHeader read(String line, int number) {
    String rule = "";
    Token size = null;
    for (Matcher setting = SETTING.matcher(line); setting.find(); ) {
      if (setting.group(1) != null) {
        rule = setting.group(2);
      } else {
        size = new Token(setting.group(2), number, setting.start(2) + 1);
      }
    }
    return new MoveTextHeader(rule, size, openingIn(line));
  }

  /** A name that is no opening rule's may be a shape's, and is kept as it is. */
  private static @Nullable String openingIn(String line) {
    Matcher setting = OPENING.matcher(line);
    if (!setting.find()) {
      return null;
    }
    String text = setting.group(1).replace('"', ' ').strip();
    String name =
        setting.group(2) == null ? text : text.substring(0, text.lastIndexOf(' ') + 1).strip();
    return name.isEmpty() ? null : Objects.requireNonNullElse(OpeningNames.ofWord(name), name);
  }

  private boolean isUnmistakable() {
    return RuleNames.find(rule) != null
        || (size != null && Character.isDigit(size.text().charAt(0)))
        || opening != null;
  }

  boolean namesOnlyAnOpening() {
    return rule.isEmpty() && size == null;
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

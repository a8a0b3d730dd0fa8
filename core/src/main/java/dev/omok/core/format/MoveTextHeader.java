package dev.omok.core.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What lines such as "rule=renju size=15" have said about the move text below them.
 *
 * @param rule empty if none has named one
 */
record MoveTextHeader(String rule, @Nullable Token size) {
  static final MoveTextHeader NONE = new MoveTextHeader("", null);

  /** A bare "Omok 19x19" is no header: as a title, it names the game and not the Korean rule. */
  private static final Pattern LINE =
      Pattern.compile("(?i)[\\s#\"]*+(?:[a-z]++\\s*+[=:]\\s*+[\\w×-]++[\\s,;\"]*+){1,4}+");

  private static final Pattern SETTING =
      Pattern.compile("(?i)(?<![a-z])(?:(rule)|size)s?\\s*+[=:]\\s*+([\\w×-]++)");

  static String of(GameRecord game) {
    return "rule=" + game.rule().id() + " size=" + game.size() + "\n";
  }

  static boolean isHeader(String line) {
    return LINE.matcher(line).matches()
        && SETTING.matcher(line).find()
        && !MoveWords.looksLikeMoves(line);
  }

  static MoveTextHeader read(String line, int number) {
    MoveTextHeader header = NONE;
    for (Matcher setting = SETTING.matcher(line); setting.find(); ) {
      header =
          header.then(
              setting.group(1) != null
                  ? new MoveTextHeader(setting.group(2), null)
                  : new MoveTextHeader(
                      "", new Token(setting.group(2), number, setting.start(2) + 1)));
    }
    return header;
  }

  /** These settings, but for those that a later line changes. */
  MoveTextHeader then(MoveTextHeader later) {
    return new MoveTextHeader(
        later.rule.isEmpty() ? rule : later.rule, later.size == null ? size : later.size);
  }

  /** Whether this one line says all that {@link #of} does, and so stands for a game of its own. */
  boolean isWhole() {
    return !rule.isEmpty() && size != null;
  }
}

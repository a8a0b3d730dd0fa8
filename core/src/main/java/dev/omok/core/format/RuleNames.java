package dev.omok.core.format;

import dev.omok.core.rules.Rule;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which records name a rule: SGF's RU, a Gomocup league, and RIF's table of rules. */
final class RuleNames {
  /** The opening rules of renju, which is often left unsaid beside them. */
  private static final Pattern RENJU = Pattern.compile("renju|" + OpeningNames.OF_RENJU);

  private RuleNames() {}

  /** Null for a name that is none of ours, such as the "Japanese" that Go editors write. */
  static @Nullable Rule find(String stated) {
    String name = Plain.text(stated).strip().toLowerCase(Locale.ROOT);
    return switch (name) {
      // The numbers are those of the Gomocup protocol.
      case "0", "fastgame" -> Rule.FREESTYLE;
      case "1" -> Rule.STANDARD;
      case "4" -> Rule.RENJU;
      case "8" -> Rule.FREESTYLE_CARO;
      case "9" -> Rule.CARO;
      default -> inWords(name.replaceFirst("free[ -]style", "freestyle"));
    };
  }

  private static @Nullable Rule inWords(String name) {
    if (name.contains("caro")) {
      return name.contains("freestyle") ? Rule.FREESTYLE_CARO : Rule.CARO;
    }
    for (Rule rule : Rule.values()) {
      if (name.startsWith(rule.id())) {
        return rule;
      }
    }
    if (RENJU.matcher(name).find()) {
      return Rule.RENJU;
    }
    if (name.startsWith("gomoku")) {
      return name.contains("free") ? Rule.FREESTYLE : Rule.STANDARD;
    }
    return null;
  }

  static String title(Rule rule) {
    return Character.toUpperCase(rule.id().charAt(0)) + rule.id().substring(1);
  }
}

package dev.omok.core.format;

import dev.omok.core.rules.Rule;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ways in which records name a rule: SGF's RU, and a Gomocup league. */
final class RuleNames {
  private RuleNames() {}

  /** Null for a name that is none of ours, such as the "Japanese" that Go editors write. */
  static @Nullable Rule find(String stated) {
    String name = stated.strip().toLowerCase(Locale.ROOT);
    return switch (name) {
      // The numbers are those of the Gomocup protocol.
      case "0", "fastgame" -> Rule.FREESTYLE;
      case "1" -> Rule.STANDARD;
      case "4", "rif" -> Rule.RENJU;
      case "8", "freestyle-caro" -> Rule.FREESTYLE_CARO;
      case "9" -> Rule.CARO;
      default ->
          Arrays.stream(Rule.values())
              .filter(rule -> name.startsWith(rule.id()))
              .findFirst()
              .orElse(null);
    };
  }

  static String title(Rule rule) {
    return Character.toUpperCase(rule.id().charAt(0)) + rule.id().substring(1);
  }
}

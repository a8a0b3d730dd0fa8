package dev.omok.core.format;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Warning;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a board or game was read: where its rule and size came from, and what the reader had to
 * guess.
 */
public record Provenance(Origin rule, Origin size, List<Warning> warnings) {
  /** For a board or game that was made and not read. */
  static final Provenance STATED = new Provenance(Origin.STATED, Origin.STATED, List.of());

  /** Who decided a setting. */
  public enum Origin implements Named {
    /** The input, in words or by its format. */
    STATED,
    /** The caller. */
    PICKED,
    /** Nobody, so the usual value was taken. */
    ASSUMED
  }

  public Provenance {
    warnings = List.copyOf(warnings);
  }

  /** The caller's rule outranks the input's, and the input's size outranks the caller's. */
  static Provenance of(Hints hints, boolean ruleStated, boolean sizeStated) {
    return new Provenance(
        hints.rule() != null ? Origin.PICKED : ruleStated ? Origin.STATED : Origin.ASSUMED,
        sizeStated ? Origin.STATED : hints.size() != null ? Origin.PICKED : Origin.ASSUMED,
        List.of());
  }

  /** For a record that gives its rule's name, which is empty if it has none. */
  static Provenance of(Hints hints, String ruleName, boolean sizeStated) {
    Provenance read = of(hints, RuleNames.find(ruleName) != null, sizeStated);
    if (read.rule != Origin.ASSUMED || ruleName.isBlank()) {
      return read;
    }
    return read.with(
        new Warning(
            "rule-not-known",
            "The rule "
                + FormatException.quote(ruleName)
                + " is not known, so another was assumed. Name one with the option \"rule\"."));
  }

  Provenance with(@Nullable Warning warning) {
    return warning == null ? this : new Provenance(rule, size, before(List.of(warning)));
  }

  /** These warnings, and then others. */
  List<Warning> before(List<Warning> others) {
    return Stream.concat(warnings.stream(), others.stream()).toList();
  }
}

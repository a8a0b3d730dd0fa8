package dev.omok.core.format;

import dev.omok.core.rules.Rule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the caller knows about an input.
 *
 * @param rule the rule to judge by, even if a record names another
 * @param size the board's side, for a record that states none
 */
public record Hints(@Nullable Rule rule, @Nullable Integer size) {
  public static final Hints NONE = new Hints(null, null);

  public Hints {
    if (size != null) {
      GameRecord.checkSize(size);
    }
  }

  /** The caller's rule, or else the input's own, or else the standard one. */
  public Rule ruleOr(@Nullable Rule stated) {
    return rule != null ? rule : Objects.requireNonNullElse(stated, Rule.STANDARD);
  }

  int sizeOr(int usual) {
    return size != null ? size : usual;
  }
}

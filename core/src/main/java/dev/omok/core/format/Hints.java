package dev.omok.core.format;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the caller knows about an input, and how much of it to keep.
 *
 * @param rule the rule to judge by, even if a record names another
 * @param size the board's side, for a record that states none
 * @param ruleForced whether {@code rule} outranks a JSON board's own rule too
 * @param charset the input's encoding; null for the one that its format states, or else UTF-8
 * @param black the letter of Black's stones in a grid of X and O; null for X, with a warning if in
 *     doubt
 * @param columns how move text letters its columns; null for every letter, with a warning if in
 *     doubt
 * @param maxTreeNodes the largest {@link GameTree} to read; 0 to read main lines only, in constant
 *     memory
 */
public record Hints(
    @Nullable Rule rule,
    @Nullable Integer size,
    boolean ruleForced,
    @Nullable Charset charset,
    @Nullable Letter black,
    @Nullable Columns columns,
    int maxTreeNodes) {
  public static final Hints NONE = new Hints(null, null);

  /** A stone in a grid of letters. */
  public enum Letter implements Named {
    X,
    O
  }

  /** Renju players letter the columns H, I, J. Go boards go from H to J. */
  public enum Columns implements Named {
    WITH_I,
    SKIP_I
  }

  public Hints {
    if (size != null) {
      GameRecord.checkSize(size);
    }
    if (maxTreeNodes < 0 || maxTreeNodes > GameTree.MAX_NODES) {
      throw new IllegalArgumentException("A tree has 0 to " + GameTree.MAX_NODES + " nodes.");
    }
  }

  public Hints(@Nullable Rule rule, @Nullable Integer size) {
    this(rule, size, false, null, null, null, GameTree.MAX_NODES);
  }

  public Hints withRule(@Nullable Rule rule) {
    return new Hints(rule, size, ruleForced, charset, black, columns, maxTreeNodes);
  }

  public Hints withCharset(@Nullable Charset charset) {
    return new Hints(rule, size, ruleForced, charset, black, columns, maxTreeNodes);
  }

  public Hints withMaxTreeNodes(int maxTreeNodes) {
    return new Hints(rule, size, ruleForced, charset, black, columns, maxTreeNodes);
  }

  /** The caller's rule, or else the input's own, or else the standard one. */
  public Rule ruleOr(@Nullable Rule stated) {
    return rule != null ? rule : Objects.requireNonNullElse(stated, Rule.STANDARD);
  }

  int sizeOr(int usual) {
    return size != null ? size : usual;
  }
}

package dev.omok.core.engine;

import dev.omok.core.engine.Network.Role;
import dev.omok.core.engine.PatternTable.Pattern;
import dev.omok.core.rules.Rule;

/**
 * The {@link Network}'s first layer under one rule: every pattern's vector, as Black sees it and
 * then as White does.
 *
 * <p>A channel is six bits in a byte, and eight channels are a <em>word</em>. Four words add up
 * without a carry between channels, so plain {@code long} arithmetic works on eight at once, in a
 * native image as well as under a JIT.
 */
final class Embedding {
  /** A channel holds 32nds, from -32 to 31, plus 32. */
  static final int UNIT = 32;

  static final int WORDS_PER_SIDE = Network.CHANNELS / Long.BYTES;
  static final int WORDS = 2 * WORDS_PER_SIDE;

  private static final long TOP_BITS = 0x8080_8080_8080_8080L;
  private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;

  private final Rule rule;
  private final PatternTable patterns;
  private final long[] words;

  Embedding(float[] weights, Rule rule) {
    this.rule = rule;
    patterns = PatternTable.of(rule);
    words = new long[patterns.size() * WORDS];
    for (int number = 0; number < patterns.size(); number++) {
      for (int side = SearchBoard.BLACK; side <= SearchBoard.WHITE; side++) {
        Pattern pattern = patterns.pattern(number, side);
        int neighbours = neighbours(pattern);
        int shapes = shapes(pattern, Role.of(rule, side));
        int most = most(pattern);
        for (int channel = 0; channel < Network.CHANNELS; channel++) {
          float weight = weights[neighbours + channel] + weights[shapes + channel];
          // TeaVM's Math.round takes negative halves the other way.
          int sum = (int) Math.floor(weight * UNIT + 0.5);
          long held = Math.max(-UNIT, Math.min(most, sum)) + (long) UNIT;
          words[number * WORDS + side * WORDS_PER_SIDE + channel / Long.BYTES] |=
              held << (channel % Long.BYTES * Byte.SIZE);
        }
      }
    }
  }

  /** Where the vector of a pattern's neighbours is among the weights. */
  static int neighbours(Pattern pattern) {
    return pattern.neighbours() * Network.CHANNELS;
  }

  /** Where the vector of its shapes is. */
  static int shapes(Pattern pattern, Role role) {
    return role.block() + pattern.shapes() * Network.CHANNELS;
  }

  /** Empty space must activate nothing, or the score would depend on the board's size. */
  static int most(Pattern pattern) {
    return pattern.bare() ? 0 : UNIT - 1;
  }

  Rule rule() {
    return rule;
  }

  PatternTable patterns() {
    return patterns;
  }

  /** One word of a pattern's vector. */
  long word(int pattern, int word) {
    return words[pattern * WORDS + word];
  }

  /** One word of the sum of a point's vectors, given {@link PatternTable#numbersAt} that point. */
  long sum(long four, int word) {
    return word((char) four, word)
        + word((char) (four >>> 16), word)
        + word((char) (four >>> 32), word)
        + word((char) (four >>> 48), word);
  }

  /** The activations of a sum. Its four offsets make 128, so the top bit is set unless negative. */
  static long relu(long sum) {
    long positive = sum & TOP_BITS;
    return sum & (positive - (positive >>> 7));
  }

  /** Channels 0, 2, 4 and 6 of a word, sixteen bits each. */
  static long evens(long word) {
    return word & EVEN_BYTES;
  }

  /** Channels 1, 3, 5 and 7. */
  static long odds(long word) {
    return (word >>> Byte.SIZE) & EVEN_BYTES;
  }

  /** A word's place when the mover's words come first. It is its own inverse. */
  static int moverFirst(int word, int mover) {
    return (word + mover * WORDS_PER_SIDE) % WORDS;
  }
}

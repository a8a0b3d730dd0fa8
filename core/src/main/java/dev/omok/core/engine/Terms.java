package dev.omok.core.engine;

import dev.omok.core.rules.Rule;

/** The terms on which one side plays under a rule. */
enum Terms {
  FIVE_OR_MORE,
  EXACT_FIVE,
  /** An exact five that opposing stones do not touch at both ends. */
  UNBLOCKED_FIVE,
  /** An exact five, and no double-three. */
  NO_DOUBLE_THREE,
  /** An exact five, and no double-three, double-four or overline. */
  RENJU_BLACK;

  static Terms of(Rule rule, int side) {
    return switch (rule) {
      case FREESTYLE -> FIVE_OR_MORE;
      case STANDARD -> EXACT_FIVE;
      case CARO -> UNBLOCKED_FIVE;
      case OMOK -> NO_DOUBLE_THREE;
      case RENJU -> side == Grid.BLACK ? RENJU_BLACK : FIVE_OR_MORE;
    };
  }

  boolean hasFouls() {
    return this == NO_DOUBLE_THREE || this == RENJU_BLACK;
  }
}

package dev.omok.core.engine;

import dev.omok.core.rules.Rule;

/** What one side must make to win under a rule, and what it may not play on the way. */
enum WinCondition {
  FIVE_OR_MORE,
  EXACT_FIVE,
  /** An exact five that opposing stones do not touch at both ends. */
  UNBLOCKED_FIVE,
  /** The same, or six or more. */
  UNBLOCKED_FIVE_OR_MORE,
  /** An exact five, and no double-three. */
  NO_DOUBLE_THREE,
  /** An exact five, and no double-three, double-four or overline. */
  RENJU_BLACK;

  static WinCondition of(Rule rule, int side) {
    return switch (rule) {
      case FREESTYLE -> FIVE_OR_MORE;
      case STANDARD -> EXACT_FIVE;
      case CARO -> UNBLOCKED_FIVE;
      case FREESTYLE_CARO -> UNBLOCKED_FIVE_OR_MORE;
      case OMOK -> NO_DOUBLE_THREE;
      case RENJU -> side == SearchBoard.BLACK ? RENJU_BLACK : FIVE_OR_MORE;
    };
  }

  boolean overlineWins() {
    return this == FIVE_OR_MORE || this == UNBLOCKED_FIVE_OR_MORE;
  }

  /** Whether a stone at each end spoils a five, as in caro. */
  boolean endsCanBlock() {
    return this == UNBLOCKED_FIVE || this == UNBLOCKED_FIVE_OR_MORE;
  }

  boolean hasFouls() {
    return this == NO_DOUBLE_THREE || this == RENJU_BLACK;
  }
}

package dev.omok.core.engine;

/** What a stone would threaten, all four lines taken together, weakest first. */
final class Threat {
  static final int NONE = 0;
  static final int THREE = 1;
  static final int DOUBLE_THREE = 2;
  static final int FOUR = 3;
  static final int FOUR_THREE = 4;

  /** An open four or two fours. */
  static final int OPEN_FOUR = 5;

  static final int FIVE = 6;
  static final int COUNT = 7;

  private Threat() {}

  /**
   * The threat of a cross. Whether a double-three is forbidden depends on more than the cross, so a
   * side with fouls must still ask {@link ForbiddenMoves} before it plays one.
   */
  static int of(int cross, WinCondition condition) {
    int fours = Shape.count(cross, Shape.FOUR, Shape.OPEN_FOUR);
    int threes = Shape.openThrees(cross);
    if (has(cross, Shape.FIVE)) {
      return FIVE;
    }
    if (isPlainFoul(cross, condition)) {
      return NONE;
    }
    if (fours > 1 || has(cross, Shape.OPEN_FOUR)) {
      return OPEN_FOUR;
    }
    if (fours == 1) {
      return threes > 0 ? FOUR_THREE : FOUR;
    }
    if (threes > 1 && !condition.hasFouls()) {
      return DOUBLE_THREE;
    }
    return threes > 0 ? THREE : NONE;
  }

  /** Whether a cross that makes no five is a forbidden overline or double-four. */
  static boolean isPlainFoul(int cross, WinCondition condition) {
    return condition == WinCondition.RENJU_BLACK
        && (has(cross, Shape.FOUL) || Shape.count(cross, Shape.FOUR, Shape.OPEN_FOUR) > 1);
  }

  private static boolean has(int cross, int shape) {
    return Shape.count(cross, shape, shape) > 0;
  }
}

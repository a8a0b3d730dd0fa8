package dev.omok.core.game;

/** Everything that is particular to one {@link Opening}. It keeps no state of its own. */
interface OpeningRule {
  /** The step that follows the stones and choices so far, in the opening and after it. */
  Step next(Progress progress);

  /** The side of the smallest board on which the opening can be played. */
  default int minSize() {
    return Settings.MIN_SIZE;
  }

  default boolean isForRenju() {
    return false;
  }

  /** The first ply that may be a pass. */
  default int firstPass() {
    return 6;
  }
}

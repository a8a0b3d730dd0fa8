package dev.omok.core.engine;

/**
 * The positions that the search and the solver each get for a review's questions.
 *
 * @param glance for the first look at every position
 * @param study for the second
 * @param sweep for finding most of the wins that a person could
 * @param confirm for the positions around a mark or a proven win
 * @param losingMove for tracing the winner's proof back by a turn
 * @param judgement for refuting a move that is recommended or tried
 */
record ReviewEffort(int glance, int study, int sweep, int confirm, int losingMove, int judgement) {
  static final ReviewEffort FULL =
      new ReviewEffort(1_000, 12_000, 30_000, 50_000, 400_000, 1_000_000);
}

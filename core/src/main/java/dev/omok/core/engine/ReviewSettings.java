package dev.omok.core.engine;

/**
 * What a review must know of a game besides its moves.
 *
 * @param openingStones how many of the first stones were not placed freely and to win, as under an
 *     opening rule. They get no mark for what they cost
 */
public record ReviewSettings(int openingStones, Players players) {
  /** People, with a free opening. */
  public static final ReviewSettings USUAL = new ReviewSettings(0, Players.PEOPLE);
}

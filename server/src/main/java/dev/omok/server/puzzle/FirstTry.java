package dev.omok.server.puzzle;

import dev.omok.league.rating.Rating;

/**
 * A first try, as a Glicko-2 game between a player and a puzzle.
 *
 * @param themeKnown whether the player had asked for the puzzle's motif, which is a hint
 */
record FirstTry(Rating player, Rating puzzle, boolean solved, boolean themeKnown) {
  /** From this deviation on, a player's result says nothing about the puzzle. */
  private static final double UNKNOWN_PLAYERS_DEVIATION = 230;

  // The shares of a whole game that a try with a hint counts for. Failing in spite of it says more.
  private static final double HINTED_SUCCESS = 0.2;
  private static final double HINTED_FAILURE = 0.7;

  Rating playerAfter() {
    return weighted(player, player.afterGame(puzzle, solved ? 1 : 0));
  }

  Rating puzzleAfter() {
    return player.deviation() >= UNKNOWN_PLAYERS_DEVIATION
        ? puzzle
        : weighted(puzzle, puzzle.afterGame(player, solved ? 0 : 1));
  }

  private Rating weighted(Rating before, Rating after) {
    double weight = themeKnown ? (solved ? HINTED_SUCCESS : HINTED_FAILURE) : 1;
    return new Rating(
        before.value() + weight * (after.value() - before.value()),
        before.deviation() + weight * (after.deviation() - before.deviation()),
        before.volatility() + weight * (after.volatility() - before.volatility()));
  }
}

package dev.omok.server.tournament;

import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import org.jspecify.annotations.Nullable;

/**
 * A pairing in its place in a tournament.
 *
 * @param board from 1
 * @param gameId null for a bye, at a real board, and until the round starts
 * @param result what counts in the tournament; null until there is one
 * @param gameResult what its game gave, once that is over
 */
record Fixture(
    int round,
    int board,
    Pairing pairing,
    @Nullable String gameId,
    @Nullable PairingResult result,
    @Nullable PairingResult gameResult) {
  Encounter encounter() {
    // An earlier release stored no result for the bye of a draft.
    return result == null
        ? Encounter.paired(round, pairing)
        : new Encounter(round, pairing, result);
  }

  boolean isBeingPlayed() {
    return gameId != null && gameResult == null;
  }
}

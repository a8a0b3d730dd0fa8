package dev.omok.server.tournament;

import dev.omok.league.pairing.Pairing;
import org.jspecify.annotations.Nullable;

/**
 * A pairing in its place in a tournament.
 *
 * @param board from 1
 * @param gameId null for a bye, at a real board, and until the round starts
 * @param outcome null until there is one
 */
record Fixture(
    int round, int board, Pairing pairing, @Nullable String gameId, @Nullable Outcome outcome) {}

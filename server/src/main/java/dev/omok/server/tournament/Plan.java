package dev.omok.server.tournament;

import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;

/**
 * What the organiser decided when creating a tournament.
 *
 * @param rounds of a Swiss; a round robin takes as many as it needs
 * @param terms of each game
 * @param overTheBoard whether the games are played at real boards, so that none is made here
 * @param automatic whether a round follows the last by itself, after the pause
 */
record Plan(
    String name,
    boolean listed,
    PairingSystem system,
    int rounds,
    Settings settings,
    Terms terms,
    boolean overTheBoard,
    boolean automatic,
    int pauseSeconds) {}

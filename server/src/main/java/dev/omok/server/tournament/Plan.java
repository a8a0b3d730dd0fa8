package dev.omok.server.tournament;

import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What the organiser has decided about a tournament.
 *
 * @param entryCode what a player must know to enter
 * @param rounds of a Swiss; a round robin takes as many as it needs
 * @param cycles how often each two meet in a round robin
 * @param terms of each game
 * @param overTheBoard whether the games are played at real boards, so that none is made here
 * @param automatic whether a round follows the last by itself, after the pause
 */
record Plan(
    String name,
    String description,
    boolean listed,
    @Nullable String entryCode,
    SystemName system,
    int rounds,
    int cycles,
    Settings settings,
    Terms terms,
    boolean overTheBoard,
    boolean automatic,
    int pauseSeconds) {
  /** At real boards a set time only tells people when to come, unless rounds are automatic. */
  boolean startsOnTime() {
    return automatic || !overTheBoard;
  }
}

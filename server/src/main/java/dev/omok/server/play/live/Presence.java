package dev.omok.server.play.live;

import java.util.OptionalLong;

/**
 * Who is at the board, across all nodes.
 *
 * @param claimableAt when the absent player on move can be claimed against
 */
record Presence(boolean black, boolean white, int watchers, OptionalLong claimableAt) {
  /** Telling a crowd of each newcomer would take the square of its size in messages. */
  private static final int CROWD_CHANGE_PERCENT = 5;

  /** Whether those who were last told that should be told this. */
  boolean isNewsAfter(Presence told) {
    return black != told.black
        || white != told.white
        || !claimableAt.equals(told.claimableAt)
        || 100 * Math.abs(watchers - told.watchers) > CROWD_CHANGE_PERCENT * told.watchers;
  }
}

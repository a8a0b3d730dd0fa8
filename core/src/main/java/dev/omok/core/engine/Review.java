package dev.omok.core.engine;

import java.util.List;

/**
 * The forced wins that were missed in a game, in the order of play.
 *
 * @param complete false if the budget ran out first, so that the list may lack some
 */
public record Review(List<Miss> missed, boolean complete) {
  public Review {
    missed = List.copyOf(missed);
  }

  /**
   * A move that gave up a forced win.
   *
   * @param ply the move's number, from 1
   * @param win what could have been played in its place
   */
  public record Miss(int ply, Win win) {}
}

package dev.omok.server.play;

import dev.omok.core.board.Named;
import dev.omok.server.platform.db.Signal;

/** The parts of a game that can be read on their own. */
public enum GamePart implements Named {
  EVENTS,
  NAMES,
  /** Whether its tournament is listed. */
  TOURNAMENT,
  CHAT,
  PRESENCE;

  /** Word to the other nodes that this part of a game has changed. */
  public Signal of(String gameId, int version) {
    return new Signal(id(), gameId, version);
  }
}

package dev.omok.server.lobby;

import dev.omok.core.board.Named;

/** Where a search stands. Each begins as {@link #WAITING}, and any can become {@link #ENDED}. */
enum SearchState implements Named {
  WAITING,
  /** It has a game. If that is called off, it is waiting again, or missed. */
  MATCHED,
  /** Its player did not come to the game. They are told so until they cancel or search again. */
  MISSED,
  /** Cancelled, replaced by the player's next search, or overtaken by another game. */
  ENDED
}

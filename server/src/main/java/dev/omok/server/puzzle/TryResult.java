package dev.omok.server.puzzle;

import dev.omok.core.board.Named;

/** How a try at a puzzle ended. One that took a hint leaves the rating as it is. */
enum TryResult implements Named {
  SOLVED,
  FAILED,
  HELPED
}

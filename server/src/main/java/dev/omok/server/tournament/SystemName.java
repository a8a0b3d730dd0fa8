package dev.omok.server.tournament;

import dev.omok.core.board.Named;

/** The pairing systems, as the API and the database name them. */
enum SystemName implements Named {
  SWISS,
  ROUND_ROBIN
}

package dev.omok.server.tournament;

import dev.omok.core.board.Named;

/** How a tournament's rounds are paired. */
enum PairingSystem implements Named {
  SWISS(500),
  /** Its games grow with the square of its players. */
  ROUND_ROBIN(40);

  final int maxPlayers;

  PairingSystem(int maxPlayers) {
    this.maxPlayers = maxPlayers;
  }
}

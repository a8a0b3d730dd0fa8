package dev.omok.server.explorer;

import dev.omok.core.board.Color;

/** How some games ended. One whose result is not known counts in {@code games} alone. */
record Score(int games, int black, int white, int draws) {
  static final Score NONE = new Score(0, 0, 0, 0);

  static Score of(IndexedGame.Winner result) {
    return switch (result) {
      case BLACK -> new Score(1, 1, 0, 0);
      case WHITE -> new Score(1, 0, 1, 0);
      case DRAW -> new Score(1, 0, 0, 1);
      case UNKNOWN -> new Score(1, 0, 0, 0);
    };
  }

  Score plus(Score other) {
    return new Score(
        games + other.games, black + other.black, white + other.white, draws + other.draws);
  }

  /** The share of the points that a colour took. */
  double shareOf(Color color) {
    return ((color == Color.BLACK ? black : white) + draws / 2.0) / (black + white + draws);
  }
}

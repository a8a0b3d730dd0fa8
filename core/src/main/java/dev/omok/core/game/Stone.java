package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;

/**
 * A stone on a game's board.
 *
 * @param player who placed it, which in an opening need not be who plays its colour
 * @param version the event that placed it
 */
public record Stone(int ply, Point point, String player, int version) {
  public Color color() {
    return colorOf(ply);
  }

  /** Plies alternate from black in every opening. */
  static Color colorOf(int ply) {
    return ply % 2 == 1 ? Color.BLACK : Color.WHITE;
  }
}

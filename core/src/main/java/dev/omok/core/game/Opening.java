package dev.omok.core.game;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.Optional;

/** How a game begins. Black wins a free opening with best play; the others even that out. */
public enum Opening implements Named {
  FREE(0),
  /** The first stone in the centre, and the third outside the central 5x5. */
  PRO(2),
  /** The first stone in the centre, and the third outside the central 7x7. */
  LONG_PRO(3),
  /** One player places three stones and the other picks a colour; see {@link Phase}. */
  SWAP2(0);

  /** How far from the centre the third stone's ban reaches; 0 for no ban. */
  private final int reach;

  Opening(int reach) {
    this.reach = reach;
  }

  /** The smallest board that leaves the third stone somewhere to go. */
  int minSize() {
    return Math.max(Settings.MIN_SIZE, 2 * reach + 3);
  }

  /**
   * Where the stone of this ply must go. An even board's centre is above and left of its middle.
   */
  Optional<Zone> zone(int ply, int size) {
    if (reach == 0 || (ply != 1 && ply != 3)) {
      return Optional.empty();
    }
    int centre = (size + 1) / 2;
    int radius = ply == 1 ? 0 : reach;
    return Optional.of(
        new Zone(
            ply == 1,
            new Point(centre - radius, centre - radius),
            new Point(centre + radius, centre + radius)));
  }
}

package dev.omok.server.explorer;

import dev.omok.core.board.Color;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a source's games. An empty text narrows nothing.
 *
 * @param player a name in a collection, in any case, and otherwise a player's id
 * @param color that player's
 * @param from a year, a month or a day, as "2024-05"
 */
record GameFilter(String player, @Nullable Color color, String from, String to) {
  static final GameFilter ALL = new GameFilter("", null, "", "");

  boolean accepts(IndexedGame game) {
    return (player.isEmpty()
            || (color != Color.WHITE && player.equalsIgnoreCase(game.black()))
            || (color != Color.BLACK && player.equalsIgnoreCase(game.white())))
        && (game.date().isEmpty()
            ? from.isEmpty() && to.isEmpty()
            : isInOrder(from, game.date()) && isInOrder(game.date(), to));
  }

  /** A year holds its months and days, and an empty text holds them all. */
  private static boolean isInOrder(String earlier, String later) {
    return earlier.compareTo(later) <= 0 || earlier.startsWith(later);
  }
}

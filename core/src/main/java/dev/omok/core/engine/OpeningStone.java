package dev.omok.core.engine;

import dev.omok.core.board.Point;

/**
 * A stone that an opening could go on with.
 *
 * @param advantage the log-odds that its colour then wins, so 0 is an even game
 */
public record OpeningStone(Point point, double advantage) {}

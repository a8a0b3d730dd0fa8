package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a recorded game. It need not be legal.
 *
 * @param point null for a pass
 */
public record Move(Color color, @Nullable Point point) {}

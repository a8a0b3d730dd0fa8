package dev.omok.server.picture;

import dev.omok.core.board.Board;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one picture, or one frame, shows.
 *
 * @param numbers what is written on stones
 * @param last the stone to mark as the latest
 */
record Diagram(Board board, Map<Point, Integer> numbers, @Nullable Point last, List<Line> wins) {}

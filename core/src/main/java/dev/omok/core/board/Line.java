package dev.omok.core.board;

import java.util.List;
import java.util.stream.IntStream;

/** An unbroken run of one colour's stones. */
public record Line(Color color, Direction direction, Point start, int length) {
  /** The run's stones, from its start. */
  public List<Point> stones() {
    return IntStream.range(0, length).mapToObj(i -> start.step(direction, i)).toList();
  }
}

package dev.omok.server.explorer;

import dev.omok.core.board.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The games that reached one position. Its moves lie as in the position's canonical orientation.
 */
final class Tally {
  private static final int SAMPLES = 8;
  private static final Comparator<Sample> NEWEST_FIRST =
      Comparator.comparing((Sample sample) -> sample.game.date())
          .thenComparing(Sample::number)
          .reversed();

  /** A game, its number in its source, and after how many moves it had the position. */
  record Sample(IndexedGame game, int number, int ply) {}

  Score score = Score.NONE;
  final Map<Point, Score> moves = new HashMap<>();
  final TreeSet<Sample> samples = new TreeSet<>(NEWEST_FIRST);

  /**
   * @param next the game's next move, or null if it passed or ended
   */
  void add(Sample sample, @Nullable Point next) {
    Score one = Score.of(sample.game.result());
    score = score.plus(one);
    if (next != null) {
      moves.merge(next, one, Score::plus);
    }
    offer(sample);
  }

  void add(Tally other) {
    score = score.plus(other.score);
    other.moves.forEach((move, theirs) -> moves.merge(move, theirs, Score::plus));
    other.samples.forEach(this::offer);
  }

  private void offer(Sample sample) {
    if (samples.size() < SAMPLES || NEWEST_FIRST.compare(sample, samples.last()) < 0) {
      samples.add(sample);
      if (samples.size() > SAMPLES) {
        samples.pollLast();
      }
    }
  }
}

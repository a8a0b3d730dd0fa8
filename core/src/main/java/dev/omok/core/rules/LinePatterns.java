package dev.omok.core.rules;

/**
 * Fives, fours and threes along one line of the board. A line is two bit sets: {@code own} stones
 * and {@code free} points. Each method looks only at shapes through the single bit {@code at},
 * which {@code own} includes.
 */
final class LinePatterns {
  private LinePatterns() {}

  /** The unbroken run of stones through {@code at}. */
  static long run(long own, long at) {
    long above = own & ~(own + at) & -at;
    long gapBelow = Long.highestOneBit(~own & (at - 1));
    return above | (at - (gapBelow << 1));
  }

  /** The free points where one more stone makes an exact five. */
  static long fivePoints(long own, long free, long at) {
    long points = 0;
    for (long left = gapsBeside(own, free, at); left != 0; left &= left - 1) {
      long point = Long.lowestOneBit(left);
      if (Long.bitCount(run(own | point, at)) == Variant.FIVE) {
        points |= point;
      }
    }
    return points;
  }

  /** How many fours the line holds. An open four has two five-points but counts once. */
  static int fours(long own, long free, long at) {
    int points = Long.bitCount(fivePoints(own, free, at));
    return points == 2 && Long.bitCount(run(own, at)) == 4 ? 1 : points;
  }

  /** The free points where one more stone makes an unbroken four with an exact five at each end. */
  static long openFourPoints(long own, long free, long at) {
    long points = 0;
    for (long left = gapsBeside(own, free, at); left != 0; left &= left - 1) {
      long point = Long.lowestOneBit(left);
      long four = run(own | point, at);
      long ends = beside(four);
      if (Long.bitCount(four) == 4 && (ends & free) == ends && (beside(four | ends) & own) == 0) {
        points |= point;
      }
    }
    return points;
  }

  /** The stones that join {@code at} in a run once any one of {@code points} is filled. */
  static long stonesJoinedBy(long points, long own, long at) {
    long stones = 0;
    for (; points != 0; points &= points - 1) {
      stones |= run(own | Long.lowestOneBit(points), at);
    }
    return stones & own;
  }

  /** Only a stone that touches the run can lengthen it. */
  private static long gapsBeside(long own, long free, long at) {
    return beside(run(own, at)) & free;
  }

  private static long beside(long run) {
    return ((run << 1) | (run >>> 1)) & ~run;
  }
}

package dev.omok.core.engine;

/**
 * How well the engine plays. The weak levels do not search. They play what looks natural and now
 * and then fail to notice a threat, as a beginner does.
 *
 * @param nodes how many positions it may search; 0 to play at a glance
 * @param noise the standard deviation of the random error added to each move's policy, in log-odds
 * @param missesThree the chance that it overlooks what the opponent is building, an open three too
 * @param missesFour the chance that it overlooks a four
 */
record Level(long nodes, double noise, double missesThree, double missesFour) {
  private static final Level[] LEVELS = {
    new Level(0, 0.85, 0.5, 0.15),
    new Level(0, 1.12, 0.08, 0),
    new Level(20, 1.55, 0, 0),
    new Level(830, 0.3, 0, 0),
    new Level(Long.MAX_VALUE, 0.1, 0, 0)
  };

  static Level of(int number) {
    if (number < 1 || number > LEVELS.length) {
      throw new IllegalArgumentException("A level is 1 to " + LEVELS.length + ", not " + number);
    }
    return LEVELS[number - 1];
  }
}

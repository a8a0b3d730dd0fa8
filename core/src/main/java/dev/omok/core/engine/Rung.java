package dev.omok.core.engine;

import dev.omok.core.board.Named;

/**
 * The ladder's opponents, the weakest first. Each scores 65% to 85% against the one below, as the
 * tuner's {@code ladder} measures. They count positions instead of time, so that each is the same
 * opponent on a phone as on a desktop. The first few err as people do, by overlooking threats.
 */
public enum Rung implements Named {
  CHICK(new Level(0, 0.75, 0.9, 0.65)),
  RABBIT(new Level(0, 0.8, 0.33, 0.08)),
  SQUIRREL(new Level(0, 1.04, 0.1, 0)),
  TURTLE(new Level(0, 0.58, 0.02, 0)),
  MAGPIE(new Level(7, 1.15, 0.02, 0)),
  OTTER(new Level(48, 0.7, 0, 0)),
  FOX(new Level(115, 0.5, 0, 0)),
  OWL(new Level(490, 0.3, 0, 0)),
  WOLF(new Level(1_200, 0.2, 0, 0)),
  TIGER(new Level(4_100, 0.1, 0, 0)),
  DRAGON(new Level(53_000, 0.1, 0, 0));

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Level level;

  Rung(Level level) {
    this.level = level;
  }

  Level level() {
    return level;
  }
}

package dev.omok.server.learn;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a player has achieved. It only grows, so devices can merge theirs in any order and any
 * number of times. The site names the lessons and the rungs, and the server takes its word.
 *
 * @param bestStreak the most puzzles solved before a first miss
 * @param days the latest runs of days on which the player achieved something
 */
record PlayerProgress(List<String> lessons, List<String> rungs, int bestStreak, List<DayRun> days) {
  static final PlayerProgress NONE = new PlayerProgress(List.of(), List.of(), 0, List.of());

  /** Only the last run is shown. A device that was offline may yet join it to earlier ones. */
  static final int KEPT_RUNS = 30;

  PlayerProgress merge(PlayerProgress other) {
    List<DayRun> runs = DayRun.joined(Stream.concat(days.stream(), other.days.stream()));
    return new PlayerProgress(
        union(lessons, other.lessons),
        union(rungs, other.rungs),
        Math.max(bestStreak, other.bestStreak),
        runs.subList(Math.max(0, runs.size() - KEPT_RUNS), runs.size()));
  }

  private static List<String> union(List<String> some, List<String> others) {
    return Stream.concat(some.stream(), others.stream()).distinct().sorted().toList();
  }
}

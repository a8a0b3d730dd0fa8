package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The ladder of levels, measured by node counts so that every machine gets the same result. */
@Command(name = "levels", description = "Plays each level against the one below.")
final class LevelsCommand implements Runnable {
  @Option(names = "--openings", description = "Openings a match; each is played twice.")
  int openings = 50;

  @Mixin Effort effort = new Effort();

  @Option(names = "--rule", description = "One of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.STANDARD;

  @Option(names = "--size", description = "The board's side, 7 to 26.")
  int size = 15;

  @Option(names = "--seed", description = "Chooses the openings.")
  long seed = 1;

  @Override
  public void run() {
    for (int level = 2; level <= Engine.MAX_LEVEL; level++) {
      System.out.printf("Level %d against level %d: %s%n", level, level - 1, play(level));
    }
  }

  MatchScore play(int level) {
    SplittableRandom random = new SplittableRandom(seed);
    Engine opener = new Engine();
    EngineMatch match = new EngineMatch(player(level), player(level - 1));
    for (int i = 0; i < openings; i++) {
      match.playPair(BalancedOpenings.random(rule, size, opener, random), random);
    }
    return match.score();
  }

  private EngineMatch.Player player(int level) {
    return EngineMatch.player(new Engine(), level, effort);
  }
}

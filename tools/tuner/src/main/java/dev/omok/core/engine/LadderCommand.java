package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The site's opponents count positions, so every machine gets the same result. */
@Command(
    name = "ladder",
    description = "Plays each of the ladder's opponents against the one below.")
final class LadderCommand implements Runnable {
  private static final int SIZE = 15;

  @Parameters(description = "The opponents to measure; all if none is named.")
  List<Rung> rungs = List.of(Rung.values());

  @Option(names = "--openings", description = "Openings a match; each is played twice.")
  int openings = 50;

  @Option(names = "--rule", description = "One of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.STANDARD;

  @Option(names = "--seed", description = "Chooses the openings.")
  long seed = 1;

  @Override
  public void run() {
    for (Rung rung : rungs) {
      if (rung.ordinal() > 0) {
        System.out.printf("%s against %s: %s%n", rung.id(), below(rung).id(), play(rung));
      }
    }
  }

  MatchScore play(Rung rung) {
    SplittableRandom random = new SplittableRandom(seed);
    Engine opener = new Engine();
    EngineMatch match = new EngineMatch(player(rung), player(below(rung)));
    for (int i = 0; i < openings; i++) {
      match.playPair(BalancedOpenings.random(rule, SIZE, opener, random), random);
    }
    return match.score();
  }

  private static Rung below(Rung rung) {
    return Rung.values()[rung.ordinal() - 1];
  }

  private static EngineMatch.Player player(Rung rung) {
    Engine engine = new Engine();
    return (position, seed) -> engine.move(position, rung, seed, Budget.ofNodes(Long.MAX_VALUE));
  }
}

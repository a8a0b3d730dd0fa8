package dev.omok.core.engine;

import dev.omok.core.engine.EngineMatch.Player;
import dev.omok.core.engine.Sprt.Verdict;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says whether a change made the engine stronger. It exits with 0 only if the test passes. */
@Command(name = "match", description = "Plays this engine against a base until an SPRT decides.")
final class MatchCommand implements Callable<Integer> {
  private static final int PAIRS_PER_REPORT = 25;

  @Mixin Candidate candidate = new Candidate();
  @Mixin Effort effort = new Effort();

  @Option(names = "--base", description = "Another build's core jar; without it, this build.")
  @Nullable Path base;

  @Option(names = "--level", description = "Both players' level.")
  int level = Engine.MAX_LEVEL;

  @Option(names = "--elo0", description = "The gain at which the test should fail.")
  double elo0;

  @Option(names = "--elo1", description = "The gain at which it should pass; --elo0 for no test.")
  double elo1 = 20;

  @Option(names = "--openings", description = "The most openings to play, each twice.")
  int openings = 2000;

  @Option(names = "--rule", description = "One of ${COMPLETION-CANDIDATES}.")
  Rule rule = Rule.FREESTYLE;

  @Option(names = "--size", description = "The board's side, 7 to 26.")
  int size = 15;

  @Option(names = "--seed", description = "Chooses the openings.")
  long seed = 1;

  @Override
  public Integer call() throws IOException, ReflectiveOperationException {
    if (base == null) {
      return play(EngineMatch.player(new Engine(), level, effort));
    }
    try (OtherVersion version = new OtherVersion(base)) {
      return play(version.player(level, effort));
    }
  }

  private int play(Player opponent) throws IOException {
    EngineMatch match =
        new EngineMatch(EngineMatch.player(candidate.engine(), level, effort), opponent);
    MatchScore score = match.score();
    Sprt test = new Sprt(elo0, elo1);
    SplittableRandom random = new SplittableRandom(seed);
    Engine opener = new Engine();
    while (score.pairs() < openings && test.verdict(score) == Verdict.UNDECIDED) {
      match.playPair(BalancedOpenings.random(rule, size, opener, random), random);
      if (score.pairs() % PAIRS_PER_REPORT == 0) {
        System.err.println(score);
      }
    }
    Verdict verdict = test.verdict(score);
    System.out.println(verdict.name().toLowerCase(Locale.ROOT) + ": " + score);
    return verdict == Verdict.PASSED ? 0 : 1;
  }
}

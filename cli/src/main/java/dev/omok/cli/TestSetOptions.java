package dev.omok.cli;

import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import dev.omok.core.rules.Rule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose the boards of {@code generate} and {@code grade}. */
final class TestSetOptions {
  /** As files, this many boards take most of a gigabyte. */
  private static final int MAX_COUNT = 100_000;

  private static final int MIN_SIZE = 5;

  /** The size in Baekjoon problem 2615. */
  private static final int DEFAULT_SIZE = 19;

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init")
  private CommandSpec command;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many boards. Default: " + TestSet.DEFAULT_COUNT + ".")
  private int count = TestSet.DEFAULT_COUNT;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Chooses the random boards. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The board's side. Default: " + DEFAULT_SIZE + ".")
  private int size = DEFAULT_SIZE;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = OmokCommand.RULES + ". Default: standard.")
  private @Nullable Rule rule;

  TestSet testSet() {
    checkRange("--count", count, 1, MAX_COUNT);
    checkRange("--size", size, MIN_SIZE, Board.MAX_SIZE);
    Rule given = rule != null ? rule : ((OmokCommand) command.root().userObject()).rule();
    return new TestSet(Objects.requireNonNullElse(given, Rule.STANDARD), size, seed, count);
  }

  private void checkRange(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new ParameterException(
          command.commandLine(), option + " is " + least + " to " + most + ", not " + value);
    }
  }
}

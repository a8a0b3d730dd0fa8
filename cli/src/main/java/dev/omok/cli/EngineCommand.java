package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.engine.Engine;
import dev.omok.core.rules.Rule;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok engine}. */
@Command(
    name = "engine",
    description = "Play by the Gomocup protocol, under a manager such as Piskvork.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class EngineCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;

  @Option(names = "--level", paramLabel = "N", description = "1 to 5. Default: 5, the strongest.")
  private int level = Engine.MAX_LEVEL;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = OmokCommand.RULES + ". Default: what the manager says, or else freestyle.")
  private @Nullable Rule rule;

  @Option(names = "--seed", paramLabel = "N", description = "Varies the play. Default: random.")
  private long seed = System.nanoTime();

  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() {
    if (level < 1 || level > Engine.MAX_LEVEL) {
      throw new ParameterException(command.commandLine(), "--level is 1 to " + Engine.MAX_LEVEL);
    }
    Terminal terminal = omok.terminal();
    BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    new GomocupBrain(
            level,
            threads.count(),
            seed,
            rule != null ? rule : omok.rule(),
            System::nanoTime,
            startUp())
        .serve(in.lines().iterator(), command.commandLine().getOut());
    return Main.OK;
  }

  /**
   * How long the start took: the time since main and half as much for Java's own start, or the
   * processor time if that is more. The process's age would say too much, because GomocupJudge
   * suspends it from its birth until its first move.
   */
  private static Duration startUp() {
    Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    long sinceMain = System.nanoTime() - Main.STARTED_NANOS;
    return Duration.ofNanos(Math.max(used.toNanos(), sinceMain + sinceMain / 2));
  }
}

package dev.omok.load;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** What the engine's work costs everyone else. */
@Command(
    name = "thinking",
    description =
        "Times people's moves and /check, alone and then beside computer games and a flood of /solve.")
final class ThinkingCommand implements Callable<Integer> {
  private static final int GAMES = 1000;
  private static final int COMPUTER_GAMES = 50;
  private static final int SOLVERS = 16;
  private static final Duration STRETCH = Duration.ofSeconds(15);

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(null);
        Child server = Child.server(Child.JAR, store);
        Crowd crowd = new Crowd(server, true);
        Callers callers = new Callers(server)) {
      callers.startChecking();
      crowd.warmUp(GAMES, STRETCH);
      crowd.growTo(GAMES);
      report("alone", crowd, callers);
      callers.startThinking(COMPUTER_GAMES, SOLVERS);
      report("beside the engine", crowd, callers);
      System.out.println(callers.summary());
      return crowd.faults().isEmpty() ? 0 : 1;
    }
  }

  private static void report(String when, Crowd crowd, Callers callers)
      throws InterruptedException {
    long start = System.nanoTime();
    callers.checks().take();
    System.out.printf("%-26s %s%n", "moves, " + when, crowd.paced(STRETCH));
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    System.out.printf(
        "%-26s %s%n", "/check, " + when, new Sample(callers.checks().take(), time, Duration.ZERO));
  }
}

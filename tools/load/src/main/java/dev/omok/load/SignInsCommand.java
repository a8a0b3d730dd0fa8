package dev.omok.load;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What hashing passwords costs those who play. With limits off, the hashing never pauses. */
@Command(
    name = "sign-ins",
    description = "Times moves alone and beside a flood of sign-ins, in turns.")
final class SignInsCommand implements Callable<Integer> {
  private static final int GAMES = 2000;
  private static final Duration WARM_UP = Duration.ofSeconds(15);
  private static final Duration STRETCH = Duration.ofSeconds(5);

  /** More than the server lets wait for a hash. */
  private static final int CALLERS = 48;

  @Option(names = "--rounds", description = "Turns of each (default: ${DEFAULT-VALUE}).")
  private int rounds = 7;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(null);
        Child server = Child.server(Child.JAR, store);
        Crowd crowd = new Crowd(server, true)) {
      try (Callers flood = new Callers(server)) {
        flood.startSigningIn(CALLERS);
        crowd.warmUp(GAMES / 2, WARM_UP);
      }
      crowd.growTo(GAMES);
      Rounds p99 = new Rounds();
      for (int round = 0; round < rounds; round++) {
        Sample alone = crowd.paced(STRETCH);
        try (Callers flood = new Callers(server)) {
          flood.startSigningIn(CALLERS);
          p99.add(alone.percentileMs(99), crowd.paced(STRETCH).percentileMs(99));
          System.out.println(flood.summary());
        }
      }
      System.out.println("a move's p99 in ms (target: at most 1.5 times): " + p99);
      return crowd.faults().isEmpty() ? 0 : 1;
    }
  }
}

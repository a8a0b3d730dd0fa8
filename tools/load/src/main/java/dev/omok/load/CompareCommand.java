package dev.omok.load;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The peak rate of two builds, in turns, so that a drifting machine treats both alike. */
@Command(name = "compare", description = "Plays flat out on two servers in turn, on SQLite.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
  private static final int GAMES = 1000;
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration STRETCH = Duration.ofSeconds(3);

  @Parameters(index = "0", description = "The baseline: a quarkus-run.jar or a native image.")
  private Path before;

  @Parameters(index = "1", description = "The server to compare with it.")
  private Path after;

  @Option(names = "--rounds", description = "Turns of each (default: ${DEFAULT-VALUE}).")
  private int rounds = 9;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store oldStore = new Store(null);
        Store newStore = new Store(null);
        Child oldServer = Child.server(before, oldStore);
        Child newServer = Child.server(after, newStore);
        Crowd oldCrowd = new Crowd(oldServer, true);
        Crowd newCrowd = new Crowd(newServer, true)) {
      for (Crowd crowd : new Crowd[] {oldCrowd, newCrowd}) {
        crowd.warmUp(GAMES, WARM_UP);
      }
      Rounds rates = new Rounds();
      for (int round = 0; round < rounds; round++) {
        rates.add(
            oldCrowd.burst(GAMES, STRETCH).perSecond(), newCrowd.burst(GAMES, STRETCH).perSecond());
      }
      System.out.println("moves a second: " + rates);
      return oldCrowd.faults().isEmpty() && newCrowd.faults().isEmpty() ? 0 : 1;
    }
  }
}

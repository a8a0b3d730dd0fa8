package dev.omok.load;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The peak rate beside its baselines, and the cost of a game. */
@Command(
    name = "play",
    description = "Plays many games at once, kills the server, and looks for every confirmed move.")
final class PlayCommand implements Callable<Integer> {
  private static final Duration BASELINE = Duration.ofSeconds(5);
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration PEAK = Duration.ofSeconds(10);
  private static final int WARM_UP_GAMES = 1000;

  @Option(names = "--games", description = "Games at once (default: ${DEFAULT-VALUE}).")
  private int games = 5000;

  @Option(
      names = "--seconds",
      description = "Length of each paced stretch (default: ${DEFAULT-VALUE}).")
  private int seconds = 20;

  @Option(
      names = "--postgres",
      paramLabel = "URL",
      description =
          "The JDBC URL, with its user, of an empty database on this machine. Without it, SQLite.")
  private @Nullable String postgres;

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    Duration paced = Duration.ofSeconds(seconds);
    try (Store store = new Store(postgres)) {
      Sample commit = report("one synced commit at a time", store.commitOneAtATime(BASELINE));
      Sample relayPeak;
      try (Child relay = Child.relay();
          Crowd crowd = new Crowd(relay, false)) {
        crowd.warmUp(WARM_UP_GAMES, WARM_UP);
        crowd.growTo(games);
        relayPeak = report("bare relay, flat out", crowd.flatOut(PEAK));
      }
      return measureServer(
          store, paced, Math.min(5 * commit.perSecond(), relayPeak.perSecond() / 2));
    }
  }

  private int measureServer(Store store, Duration time, double peakTarget)
      throws IOException, InterruptedException, SQLException {
    Map<String, Integer> told;
    List<String> faults;
    try (Child server = Child.server(Child.JAR, store);
        Crowd crowd = new Crowd(server, true)) {
      crowd.warmUp(WARM_UP_GAMES, WARM_UP);
      long idleHeap = server.liveHeapBytes();
      paced(server, crowd, games / 10, time, idleHeap);
      paced(server, crowd, games, time, idleHeap);
      Sample peak = report("server, flat out", crowd.flatOut(PEAK));
      System.out.printf(
          "the peak is %.2f times the target of %,.0f moves a second%n",
          peak.perSecond() / peakTarget, peakTarget);
      told = crowd.told();
      faults = crowd.faults();
    }
    return store.reportMissing(told, faults) ? 0 : 1;
  }

  private static void paced(Child server, Crowd crowd, int games, Duration time, long idleHeap)
      throws IOException, InterruptedException {
    crowd.growTo(games);
    Sample sample = report("server, " + games + " games paced", crowd.paced(time));
    System.out.printf(
        "  per game: %.1f KB of live heap, %.0f us of CPU a move%n",
        (server.liveHeapBytes() - idleHeap) / 1000.0 / games, sample.cpuMicrosPerMove());
  }

  private static Sample report(String what, Sample sample) {
    System.out.printf("%-28s %s%n", what, sample);
    return sample;
  }
}

package dev.omok.load;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The slowest moves of a server that is set up as a real site, beside their baseline. */
@Command(
    name = "tail",
    description = "Times the slowest moves of rated games, in turns with the baseline.")
final class TailCommand implements Callable<Integer> {
  private static final int WARM_UP_GAMES = 2000;
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration STRETCH = Duration.ofSeconds(7);
  private static final Duration COMMITS = Duration.ofSeconds(1);

  /** A process may have only so many sockets, so the relay gets as many moves from fewer games. */
  private static final int RELAY_GAMES = 400;

  @Option(names = "--games", description = "Games at once (default: ${DEFAULT-VALUE}).")
  private int games = 5000;

  @Option(names = "--rounds", description = "Turns of each (default: ${DEFAULT-VALUE}).")
  private int rounds = 9;

  @Option(
      names = "--postgres",
      paramLabel = "URL",
      description = "The JDBC URL of an empty database on this machine. Without it, SQLite.")
  private @Nullable String postgres;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Keep a flight recording there, and say what the slowest 1%% waited for.")
  private @Nullable Path recording;

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    try (Store store = new Store(postgres)) {
      Child.server(Child.JAR, store).close();
      Members members = Members.enrol(store, 2 * (WARM_UP_GAMES + games));
      Map<String, Integer> told;
      List<String> faults;
      try (Child relay = Child.relay();
          Crowd relayed = new Crowd(relay, false);
          Child server = Child.server(Child.JAR, store, Members.LIMITS_ON);
          Crowd crowd = new Crowd(server, members)) {
        if (recording != null) {
          // Before the warm-up, since starting it throws compiled code away.
          server.jcmd(
              "JFR.start",
              "settings=none",
              Stages.enabling(Stages.COMMIT),
              Stages.enabling(Stages.PAUSE));
        }
        relayed.warmUp(RELAY_GAMES, WARM_UP.dividedBy(4));
        relayed.growTo(RELAY_GAMES);
        crowd.warmUp(WARM_UP_GAMES, WARM_UP);
        crowd.growTo(games);
        crowd.paced(STRETCH);
        measure(store, relayed, server, crowd);
        System.out.printf("live heap: %d MB%n", server.liveHeapBytes() / 1_000_000);
        told = crowd.told();
        faults = crowd.faults();
      }
      return store.reportMissing(told, faults) ? 0 : 1;
    }
  }

  private void measure(Store store, Crowd relayed, Child server, Crowd crowd)
      throws IOException, InterruptedException, SQLException {
    crowd.tally().keepTrips(recording != null);
    Duration relayPace = Crowd.MOVE_EVERY.multipliedBy(RELAY_GAMES).dividedBy(games);
    List<Tally.Trip> trips = new ArrayList<>();
    Map<Double, Rounds> percentiles = new TreeMap<>();
    for (int round = 0; round < rounds; round++) {
      Sample relay = relayed.paced(STRETCH, relayPace);
      Sample commit = store.commitOneAtATime(COMMITS);
      Sample moves = crowd.paced(STRETCH);
      System.out.println("server " + moves);
      trips.addAll(crowd.tally().takeTrips());
      for (double percentile : new double[] {50, 99, 99.9}) {
        percentiles
            .computeIfAbsent(percentile, key -> new Rounds())
            .add(
                relay.percentileMs(percentile) + commit.percentileMs(percentile),
                moves.percentileMs(percentile));
      }
    }
    percentiles.forEach((rank, times) -> System.out.printf("p%s in ms: %s%n", rank, times));
    if (recording != null) {
      server.jcmd("JFR.dump", "filename=" + recording.toAbsolutePath());
      Stages.read(recording).print(trips);
    }
  }
}

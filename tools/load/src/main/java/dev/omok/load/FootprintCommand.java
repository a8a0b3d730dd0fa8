package dev.omok.load;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The native image beside the jar, in one run. */
@Command(
    name = "footprint",
    description = "Compares a native image's start, memory and peak rate with the jar's.")
final class FootprintCommand implements Callable<Integer> {
  private static final int STARTS = 5;
  private static final int GAMES = 1000;
  private static final Duration STRETCH = Duration.ofSeconds(10);

  private record Footprint(
      double startMs, double idleMb, double playingMb, double movesPerSecond) {}

  @Parameters(paramLabel = "IMAGE", description = "The native server.")
  private Path image = Path.of("");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Footprint jar = measure(Child.JAR);
    Footprint compiled = measure(image);
    System.out.printf("%-32s %9s %9s %13s%n", "", "jar", "native", "native / jar");
    row("first answered request, ms", jar.startMs(), compiled.startMs());
    row("resident when idle, MB", jar.idleMb(), compiled.idleMb());
    row("resident with " + GAMES + " games, MB", jar.playingMb(), compiled.playingMb());
    row("peak moves a second", jar.movesPerSecond(), compiled.movesPerSecond());
    return 0;
  }

  private static Footprint measure(Path program) throws IOException, InterruptedException {
    try (Store store = new Store(null)) {
      double[] starts = new double[STARTS];
      for (int i = 0; i < STARTS; i++) {
        try (Child server = Child.server(program, store)) {
          starts[i] = server.startUp().toNanos() / 1e6;
        }
      }
      Arrays.sort(starts);
      try (Child server = Child.server(program, store);
          Crowd crowd = new Crowd(server, true)) {
        Thread.sleep(Crowd.MOVE_EVERY.toMillis());
        double idle = server.residentBytes() / 1e6;
        crowd.growTo(GAMES);
        crowd.paced(STRETCH);
        double playing = server.residentBytes() / 1e6;
        // The jar's code must be compiled first, and the measured games need room on their boards.
        crowd.warmUp(GAMES, STRETCH);
        crowd.growTo(2 * GAMES);
        return new Footprint(starts[STARTS / 2], idle, playing, crowd.flatOut(STRETCH).perSecond());
      }
    }
  }

  private static void row(String what, double jar, double compiled) {
    System.out.printf("%-32s %,9.0f %,9.0f %13.3f%n", what, jar, compiled, compiled / jar);
  }
}

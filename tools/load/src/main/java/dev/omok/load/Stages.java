package dev.omok.load;

import static java.util.Objects.requireNonNull;

import dev.omok.load.Tally.Trip;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Lays the slowest moves over the server's flight recording, to see what each waited for. */
final class Stages {
  static final String COMMIT = "omok.Commit";
  static final String PAUSE = "jdk.GCPhasePause";

  private final NavigableMap<Instant, RecordedEvent> commitsBySync = new TreeMap<>();
  private final List<Trip> pauses = new ArrayList<>();

  static String enabling(String event) {
    return "+" + event + "#enabled=true";
  }

  static Stages read(Path recording) throws IOException {
    Stages stages = new Stages();
    for (RecordedEvent event : RecordingFile.readAllEvents(recording)) {
      if (event.getEventType().getName().equals(COMMIT)) {
        stages.commitsBySync.put(synced(event), event);
      } else if (event.getEventType().getName().equals(PAUSE)) {
        stages.pauses.add(new Trip(event.getStartTime(), event.getEndTime()));
      }
    }
    return stages;
  }

  void print(List<Trip> trips) {
    List<Trip> slowest =
        trips.stream()
            .sorted(Comparator.comparing(Trip::length).reversed())
            .limit(trips.size() / 100)
            .toList();
    Map<String, Double> time = new TreeMap<>();
    Map<String, Integer> blame = new TreeMap<>();
    for (Trip trip : slowest) {
      Map<String, Double> stages = of(trip);
      stages.forEach((stage, ms) -> time.merge(stage, ms / slowest.size(), Double::sum));
      blame.merge(
          Collections.max(stages.entrySet(), Map.Entry.comparingByValue()).getKey(),
          1,
          Integer::sum);
    }
    System.out.printf(
        "The slowest %d moves: mean ms, and the share whose longest stage it is%n", slowest.size());
    time.forEach(
        (stage, ms) ->
            System.out.printf(
                "  %-44s %6.2f %4d%%%n",
                stage, ms, 100 * blame.getOrDefault(stage, 0) / slowest.size()));
  }

  /** A move's commit is taken to be the last that was synced before the move arrived. */
  private Map<String, Double> of(Trip trip) {
    RecordedEvent own = requireNonNull(commitsBySync.floorEntry(trip.end())).getValue();
    Instant begun = own.getStartTime();
    Instant written = begun.plus(own.getDuration("statements"));
    double queued = 0;
    for (RecordedEvent earlier : commitsBySync.headMap(begun, true).descendingMap().values()) {
      if (earlier.getEndTime().isBefore(trip.start())) {
        break;
      }
      queued += running(trip, earlier.getStartTime(), earlier.getEndTime());
    }
    return Map.of(
        "0 the collector",
        ms(trip, trip.start(), trip.end()) - running(trip, trip.start(), trip.end()),
        "1 the socket in, and the mailbox",
        Math.max(0, running(trip, trip.start(), begun) - queued),
        "2 the writer's queue",
        queued,
        "3 the statements",
        running(trip, begun, written),
        "4 the sync",
        running(trip, written, synced(own)),
        "5 telling, and the socket out",
        running(trip, synced(own), trip.end()));
  }

  /** The part of a stretch that lies within the trip, less the collector's pauses. */
  private double running(Trip trip, Instant from, Instant to) {
    Trip part = new Trip(later(from, trip.start()), earlier(to, trip.end()));
    return ms(trip, from, to)
        - pauses.stream().mapToDouble(pause -> ms(part, pause.start(), pause.end())).sum();
  }

  private static double ms(Trip within, Instant from, Instant to) {
    Duration shared = Duration.between(later(from, within.start()), earlier(to, within.end()));
    return Math.max(0, shared.toNanos() / 1e6);
  }

  private static Instant synced(RecordedEvent commit) {
    return commit
        .getStartTime()
        .plus(commit.getDuration("statements"))
        .plus(commit.getDuration("sync"));
  }

  private static Instant later(Instant one, Instant other) {
    return one.isAfter(other) ? one : other;
  }

  private static Instant earlier(Instant one, Instant other) {
    return one.isBefore(other) ? one : other;
  }
}
